CREATE TABLE "matches" (
	"id" text PRIMARY KEY NOT NULL,
	"table_id" bigint NOT NULL,
	"pool" text NOT NULL,
	"player" text,
	"program" smallint,
	"opponent_id" text,
	"invitee" text,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"turns" bigint[] DEFAULT '{}' NOT NULL,
	"times" integer[] DEFAULT '{}' NOT NULL,
	"grades" smallint[],
	"score" integer DEFAULT 0 NOT NULL,
	"dealt_at" bigint,
	"lapses_at" bigint,
	"has_left" boolean DEFAULT false NOT NULL,
	"is_offered" boolean DEFAULT false NOT NULL,
	"rating_before" double precision,
	"rating_after" double precision,
	"rated_count" integer,
	"created_at" bigint NOT NULL,
	"changed_at" bigint NOT NULL,
	"version" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "versus_pulse" (
	"id" integer PRIMARY KEY NOT NULL,
	"at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"player" text PRIMARY KEY NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"count" integer NOT NULL,
	"won" integer NOT NULL,
	"lost" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shared_deals" (
	"key" text NOT NULL,
	"sender" text NOT NULL,
	"to_beat" integer NOT NULL,
	"beater" text,
	"score" integer DEFAULT 0 NOT NULL,
	"changed_at" bigint NOT NULL,
	CONSTRAINT "shared_deals_key_sender_pk" PRIMARY KEY("key","sender")
);
--> statement-breakpoint
CREATE TABLE "versus_tables" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "versus_tables_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"seed" text NOT NULL,
	"closes_at" bigint NOT NULL,
	"seats_left" smallint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_table_id_versus_tables_id_fk" FOREIGN KEY ("table_id") REFERENCES "public"."versus_tables"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "matches_table_id_index" ON "matches" USING btree ("table_id");--> statement-breakpoint
CREATE INDEX "matches_player_created_at_index" ON "matches" USING btree ("player","created_at");--> statement-breakpoint
CREATE INDEX "matches_offered_index" ON "matches" USING btree ("pool","rating") WHERE is_offered;--> statement-breakpoint
CREATE INDEX "matches_open_index" ON "matches" USING btree ("lapses_at") WHERE lapses_at is not null;--> statement-breakpoint
CREATE INDEX "matches_undecided_index" ON "matches" USING btree ("opponent_id") WHERE rating_after is null and lapses_at is null and pool <> 'challenge' and player is not null;--> statement-breakpoint
CREATE INDEX "matches_ungraded_index" ON "matches" USING btree ("changed_at") WHERE grades is null and lapses_at is null;--> statement-breakpoint
CREATE INDEX "matches_invitee_index" ON "matches" USING btree ("invitee","created_at") WHERE invitee is not null;--> statement-breakpoint
CREATE INDEX "ratings_rating_index" ON "ratings" USING btree ("rating");--> statement-breakpoint
CREATE INDEX "shared_deals_sender_index" ON "shared_deals" USING btree ("sender");--> statement-breakpoint
CREATE INDEX "shared_deals_beater_index" ON "shared_deals" USING btree ("beater");