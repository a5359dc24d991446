CREATE TABLE "charges" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "charges_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"player" text NOT NULL,
	"kind" text NOT NULL,
	"contest_id" bigint NOT NULL,
	"attempt" integer NOT NULL,
	"origin" text NOT NULL,
	"day" integer NOT NULL,
	"gas" bigint NOT NULL,
	"price" numeric(78, 0) NOT NULL,
	"share" text NOT NULL
);
--> statement-breakpoint
-- An Arena's seats and the duels in play stay paid for. A tournament's attempts are charged as they come.
INSERT INTO "charges" ("player", "kind", "contest_id", "attempt", "origin", "day", "gas", "price", "share")
SELECT "player", 'arena', "tournament_id", 0, "origin", "day", "gas", 0, CASE WHEN "urgency" = 'timed' THEN 'contest' ELSE 'upkeep' END FROM "arena_seats";--> statement-breakpoint
INSERT INTO "charges" ("player", "kind", "contest_id", "attempt", "origin", "day", "gas", "price", "share")
SELECT "player", 'duel', "duel_id", 0, "origin", "changed_at" / 86400, "gas", 0, 'contest' FROM "reserves" WHERE "is_open" AND "duel_id" IS NOT NULL ON CONFLICT DO NOTHING;--> statement-breakpoint
ALTER TABLE "relays" DROP CONSTRAINT "relays_reserve_id_reserves_id_fk";--> statement-breakpoint
DROP TABLE "arena_seats";--> statement-breakpoint
DROP TABLE "reserves";--> statement-breakpoint
DROP INDEX "relays_reserve_id_index";--> statement-breakpoint
ALTER TABLE "relays" ADD COLUMN "share" text DEFAULT 'free' NOT NULL;--> statement-breakpoint
ALTER TABLE "relays" ADD COLUMN "charge_id" integer;--> statement-breakpoint
ALTER TABLE "relays" ADD COLUMN "repaid" numeric(78, 0) DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "relays" ADD COLUMN "value" numeric(78, 0) DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX "charges_kind_contest_id_player_attempt_index" ON "charges" USING btree ("kind","contest_id","player","attempt");--> statement-breakpoint
CREATE INDEX "charges_day_index" ON "charges" USING btree ("day");--> statement-breakpoint
ALTER TABLE "relays" ADD CONSTRAINT "relays_charge_id_charges_id_fk" FOREIGN KEY ("charge_id") REFERENCES "public"."charges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "relays_charge_id_index" ON "relays" USING btree ("charge_id");--> statement-breakpoint
ALTER TABLE "relays" DROP COLUMN "reserve_id";