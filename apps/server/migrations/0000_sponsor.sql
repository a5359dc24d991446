CREATE TABLE "deployments" (
	"id" integer PRIMARY KEY NOT NULL,
	"chain_id" bigint NOT NULL,
	"game" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "relays" (
	"id" text PRIMARY KEY NOT NULL,
	"slot" text NOT NULL,
	"state" text NOT NULL,
	"deadline" bigint NOT NULL,
	"day" integer NOT NULL,
	"player" text NOT NULL,
	"origin" text NOT NULL,
	"reserve_id" integer,
	"gas" bigint NOT NULL,
	"cost" numeric(78, 0) NOT NULL,
	"sponsor" text NOT NULL,
	"nonce" bigint NOT NULL,
	"to" text NOT NULL,
	"data" text NOT NULL,
	"gas_limit" bigint NOT NULL,
	"max_fee_per_gas" numeric(78, 0) NOT NULL,
	"max_priority_fee_per_gas" numeric(78, 0) NOT NULL,
	"raw" text NOT NULL,
	"signed_at" bigint NOT NULL,
	"hashes" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reserves" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reserves_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"player" text NOT NULL,
	"kind" text NOT NULL,
	"contest" text NOT NULL,
	"duel_id" bigint,
	"origin" text NOT NULL,
	"gas" bigint NOT NULL,
	"is_open" boolean NOT NULL,
	"changed_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "relays" ADD CONSTRAINT "relays_reserve_id_reserves_id_fk" FOREIGN KEY ("reserve_id") REFERENCES "public"."reserves"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "relays_sponsor_nonce_index" ON "relays" USING btree ("sponsor","nonce");--> statement-breakpoint
CREATE INDEX "relays_day_index" ON "relays" USING btree ("day");--> statement-breakpoint
CREATE INDEX "relays_slot_index" ON "relays" USING btree ("slot");--> statement-breakpoint
CREATE INDEX "relays_reserve_id_index" ON "relays" USING btree ("reserve_id");--> statement-breakpoint
CREATE INDEX "relays_open" ON "relays" USING btree ("nonce") WHERE "relays"."state" = 'open';--> statement-breakpoint
CREATE UNIQUE INDEX "reserves_player_kind_contest_index" ON "reserves" USING btree ("player","kind","contest");--> statement-breakpoint
CREATE INDEX "reserves_open" ON "reserves" USING btree ("id") WHERE "reserves"."is_open";