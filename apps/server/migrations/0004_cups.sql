-- The index has new columns and subjects, so it is emptied, and the server builds it again from the chain.
DROP TABLE "tournaments", "parts", "duels";--> statement-breakpoint
TRUNCATE "blocks", "events", "games", "bests", "tallies", "credits", "trophies", "parents", "reviews";--> statement-breakpoint
CREATE TABLE "duels" (
	"id" bigint PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"creator" text NOT NULL,
	"opponent" text NOT NULL,
	"deadline" bigint NOT NULL,
	"worth" numeric(78, 0) NOT NULL,
	"move_seconds" integer NOT NULL,
	"state" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "parts" (
	"tournament_id" bigint NOT NULL,
	"player" text NOT NULL,
	"joined_in" bigint,
	"score" bigint NOT NULL,
	"game_id" bigint NOT NULL,
	"attempts_used" integer NOT NULL,
	"is_awarded" boolean NOT NULL,
	CONSTRAINT "parts_tournament_id_player_pk" PRIMARY KEY("tournament_id","player")
);
--> statement-breakpoint
CREATE TABLE "tournaments" (
	"id" bigint PRIMARY KEY NOT NULL,
	"state" text NOT NULL,
	"status" text NOT NULL,
	"creator" text NOT NULL,
	"invite_signer" text,
	"name_key" text NOT NULL,
	"player_count" integer NOT NULL,
	"worth" numeric(78, 0) NOT NULL,
	"start_time" bigint NOT NULL,
	"end_time" bigint NOT NULL,
	"decided_at" bigint NOT NULL,
	"can_finalize" boolean NOT NULL,
	"first_id" bigint NOT NULL,
	"repeats_at" bigint
);
--> statement-breakpoint
CREATE TABLE "abouts" (
	"first_id" bigint PRIMARY KEY NOT NULL,
	"creator" text NOT NULL,
	"description" text NOT NULL,
	"link" text NOT NULL,
	"sponsors" text NOT NULL,
	"logo" text,
	"logo_version" text
);
--> statement-breakpoint
CREATE TABLE "admissions" (
	"tournament_id" bigint NOT NULL,
	"pass" text NOT NULL,
	"player" text NOT NULL,
	CONSTRAINT "admissions_tournament_id_pass_pk" PRIMARY KEY("tournament_id","pass")
);
--> statement-breakpoint
CREATE TABLE "gates" (
	"signer" text PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	"creator" text NOT NULL,
	"kind" text NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitees" (
	"signer" text NOT NULL,
	"entry" text NOT NULL,
	"player" text,
	CONSTRAINT "invitees_signer_entry_pk" PRIMARY KEY("signer","entry")
);
--> statement-breakpoint
ALTER TABLE "invitees" ADD CONSTRAINT "invitees_signer_gates_signer_fk" FOREIGN KEY ("signer") REFERENCES "public"."gates"("signer") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "duels_creator_index" ON "duels" USING btree ("creator");--> statement-breakpoint
CREATE INDEX "duels_opponent_index" ON "duels" USING btree ("opponent");--> statement-breakpoint
CREATE INDEX "duels_deadline_index" ON "duels" USING btree ("deadline");--> statement-breakpoint
CREATE INDEX "parts_player_tournament_id_index" ON "parts" USING btree ("player","tournament_id");--> statement-breakpoint
CREATE INDEX "parts_tournament_id_score_joined_in_index" ON "parts" USING btree ("tournament_id","score" DESC NULLS FIRST,"joined_in");--> statement-breakpoint
CREATE INDEX "tournaments_start_time_index" ON "tournaments" USING btree ("start_time");--> statement-breakpoint
CREATE INDEX "tournaments_end_time_index" ON "tournaments" USING btree ("end_time");--> statement-breakpoint
CREATE INDEX "tournaments_decided_at_index" ON "tournaments" USING btree ("decided_at");--> statement-breakpoint
CREATE INDEX "tournaments_can_finalize_index" ON "tournaments" USING btree ("can_finalize");--> statement-breakpoint
CREATE INDEX "tournaments_first_id_index" ON "tournaments" USING btree ("first_id");--> statement-breakpoint
CREATE INDEX "tournaments_repeats_at_index" ON "tournaments" USING btree ("repeats_at");--> statement-breakpoint
CREATE INDEX "abouts_creator_index" ON "abouts" USING btree ("creator");--> statement-breakpoint
CREATE INDEX "admissions_player_index" ON "admissions" USING btree ("player");--> statement-breakpoint
CREATE INDEX "gates_creator_index" ON "gates" USING btree ("creator");