CREATE TABLE "arena_seats" (
	"tournament_id" bigint NOT NULL,
	"player" text NOT NULL,
	"origin" text NOT NULL,
	"day" integer NOT NULL,
	"gas" bigint NOT NULL,
	"urgency" text NOT NULL,
	CONSTRAINT "arena_seats_tournament_id_player_pk" PRIMARY KEY("tournament_id","player")
);
--> statement-breakpoint
CREATE TABLE "turns" (
	"tournament_id" bigint NOT NULL,
	"player" text NOT NULL,
	"round" integer NOT NULL,
	"hash" text NOT NULL,
	"moves" bigint NOT NULL,
	"salt" text NOT NULL,
	"signature" text NOT NULL,
	"seal_by" bigint NOT NULL,
	"claimed_at" bigint NOT NULL,
	"is_sent" boolean NOT NULL,
	CONSTRAINT "turns_tournament_id_player_round_pk" PRIMARY KEY("tournament_id","player","round")
);
--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "turn_seconds" integer;--> statement-breakpoint
CREATE INDEX "arena_seats_origin_day_index" ON "arena_seats" USING btree ("origin","day");--> statement-breakpoint
CREATE INDEX "turns_unsent" ON "turns" USING btree ("seal_by") WHERE not "turns"."is_sent";