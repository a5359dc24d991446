CREATE TABLE "bests" (
	"week" integer NOT NULL,
	"player" text NOT NULL,
	"score" bigint NOT NULL,
	"game_id" bigint NOT NULL,
	"event_id" bigint NOT NULL,
	"submitted_at" bigint NOT NULL,
	CONSTRAINT "bests_player_week_pk" PRIMARY KEY("player","week")
);
--> statement-breakpoint
CREATE TABLE "blocks" (
	"number" bigint PRIMARY KEY NOT NULL,
	"hash" text NOT NULL,
	"time" bigint NOT NULL,
	"topics" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "credits" (
	"account" text NOT NULL,
	"ledger" text NOT NULL,
	"token" text NOT NULL,
	"amount" numeric(78, 0) NOT NULL,
	CONSTRAINT "credits_account_ledger_token_pk" PRIMARY KEY("account","ledger","token")
);
--> statement-breakpoint
CREATE TABLE "duels" (
	"id" bigint PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"creator" text NOT NULL,
	"opponent" text NOT NULL,
	"deadline" bigint NOT NULL,
	"state" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"id" bigint PRIMARY KEY NOT NULL,
	"time" bigint NOT NULL,
	"hash" text NOT NULL,
	"contract" text NOT NULL,
	"name" text NOT NULL,
	"args" text NOT NULL,
	"subject" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" bigint PRIMARY KEY NOT NULL,
	"player" text NOT NULL,
	"status" text NOT NULL,
	"format" text NOT NULL,
	"rules_version" integer NOT NULL,
	"tournament_id" bigint NOT NULL,
	"move_limit" integer NOT NULL,
	"move_count" integer NOT NULL,
	"score" bigint NOT NULL,
	"seed_hash" text NOT NULL,
	"salt" text NOT NULL,
	"start_block" bigint NOT NULL,
	"last_block" bigint NOT NULL,
	"updated_at" bigint NOT NULL,
	"scored_in" bigint
);
--> statement-breakpoint
CREATE TABLE "parents" (
	"guest" text PRIMARY KEY NOT NULL,
	"parent" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "parts" (
	"tournament_id" bigint NOT NULL,
	"player" text NOT NULL,
	"row" integer,
	"standing" text,
	"attempts_used" integer NOT NULL,
	CONSTRAINT "parts_tournament_id_player_pk" PRIMARY KEY("tournament_id","player")
);
--> statement-breakpoint
CREATE TABLE "tallies" (
	"week" integer NOT NULL,
	"shift" integer NOT NULL,
	"bucket" bigint NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "tallies_week_shift_bucket_pk" PRIMARY KEY("week","shift","bucket")
);
--> statement-breakpoint
CREATE TABLE "tournaments" (
	"id" bigint PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"start_time" bigint NOT NULL,
	"end_time" bigint NOT NULL,
	"state" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trophies" (
	"id" bigint PRIMARY KEY NOT NULL,
	"winner" text NOT NULL,
	"owner" text NOT NULL,
	"kind" text NOT NULL,
	"contest" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_scores" (
	"day" integer NOT NULL,
	"score" integer NOT NULL,
	"players" integer NOT NULL,
	CONSTRAINT "daily_scores_day_score_pk" PRIMARY KEY("day","score")
);
--> statement-breakpoint
CREATE TABLE "daily_tries" (
	"player" text NOT NULL,
	"day" integer NOT NULL,
	"date" integer NOT NULL,
	"utc_offset" smallint NOT NULL,
	"score" integer NOT NULL,
	"move_count" smallint NOT NULL,
	"lines" smallint NOT NULL,
	CONSTRAINT "daily_tries_player_day_pk" PRIMARY KEY("player","day")
);
--> statement-breakpoint
CREATE TABLE "channels" (
	"id" text PRIMARY KEY NOT NULL,
	"url" text NOT NULL,
	"token" text,
	"fid" bigint,
	"app_fid" bigint,
	"keys" jsonb,
	"player" text,
	"added_at" bigint NOT NULL,
	"rests_until" bigint DEFAULT 0 NOT NULL,
	"sent_at" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notice_choices" (
	"player" text PRIMARY KEY NOT NULL,
	"kinds" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"channel" text NOT NULL,
	"key" text NOT NULL,
	"player" text NOT NULL,
	"topic" text NOT NULL,
	"about" text NOT NULL,
	"queued_at" bigint NOT NULL,
	"due_at" bigint,
	"failures" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "deliveries_channel_key_pk" PRIMARY KEY("channel","key")
);
--> statement-breakpoint
CREATE TABLE "lookers" (
	"player" text NOT NULL,
	"duel_id" bigint NOT NULL,
	"looks_until" bigint NOT NULL,
	CONSTRAINT "lookers_player_duel_id_pk" PRIMARY KEY("player","duel_id")
);
--> statement-breakpoint
CREATE TABLE "notifier" (
	"id" integer PRIMARY KEY NOT NULL,
	"block" bigint NOT NULL,
	"hash" text NOT NULL,
	"time" bigint NOT NULL,
	"searched_at" bigint NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "caster_follows" (
	"fid" bigint NOT NULL,
	"target" bigint NOT NULL,
	CONSTRAINT "caster_follows_fid_target_pk" PRIMARY KEY("fid","target")
);
--> statement-breakpoint
CREATE TABLE "casters" (
	"fid" bigint PRIMARY KEY NOT NULL,
	"username" text,
	"skeleton" text,
	"picture" text,
	"due_at" bigint NOT NULL,
	CONSTRAINT "casters_username_unique" UNIQUE("username")
);
--> statement-breakpoint
CREATE TABLE "follows" (
	"follower" text NOT NULL,
	"followed" text NOT NULL,
	CONSTRAINT "follows_follower_followed_pk" PRIMARY KEY("follower","followed")
);
--> statement-breakpoint
CREATE TABLE "profiles" (
	"address" text PRIMARY KEY NOT NULL,
	"name" text,
	"skeleton" text,
	"caseless" text,
	"fid" bigint,
	"tied_by" text,
	"tied_at" bigint,
	"is_program" boolean DEFAULT false NOT NULL,
	CONSTRAINT "profiles_skeleton_unique" UNIQUE("skeleton")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"player" text NOT NULL,
	"expires_at" bigint NOT NULL,
	"is_limited" boolean DEFAULT false NOT NULL,
	"proof" text,
	CONSTRAINT "sessions_proof_unique" UNIQUE("proof")
);
--> statement-breakpoint
ALTER TABLE "caster_follows" ADD CONSTRAINT "caster_follows_fid_casters_fid_fk" FOREIGN KEY ("fid") REFERENCES "public"."casters"("fid") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bests_prefix_index" ON "bests" USING btree (lower(left("player", 8)));--> statement-breakpoint
CREATE INDEX "bests_week_score_event_id_index" ON "bests" USING btree ("week","score" DESC NULLS FIRST,"event_id");--> statement-breakpoint
CREATE INDEX "duels_creator_index" ON "duels" USING btree ("creator");--> statement-breakpoint
CREATE INDEX "duels_opponent_index" ON "duels" USING btree ("opponent");--> statement-breakpoint
CREATE INDEX "duels_deadline_index" ON "duels" USING btree ("deadline");--> statement-breakpoint
CREATE INDEX "events_subject_index" ON "events" USING btree ("subject");--> statement-breakpoint
CREATE INDEX "games_player_id_index" ON "games" USING btree ("player","id");--> statement-breakpoint
CREATE INDEX "games_player_updated_at_index" ON "games" USING btree ("player","updated_at");--> statement-breakpoint
CREATE INDEX "parents_parent_index" ON "parents" USING btree ("parent");--> statement-breakpoint
CREATE INDEX "parts_player_tournament_id_index" ON "parts" USING btree ("player","tournament_id");--> statement-breakpoint
CREATE INDEX "tournaments_start_time_index" ON "tournaments" USING btree ("start_time");--> statement-breakpoint
CREATE INDEX "tournaments_end_time_index" ON "tournaments" USING btree ("end_time");--> statement-breakpoint
CREATE INDEX "trophies_winner_index" ON "trophies" USING btree ("winner");--> statement-breakpoint
CREATE INDEX "daily_tries_day_player_index" ON "daily_tries" USING btree ("day","player");--> statement-breakpoint
CREATE INDEX "channels_fid_index" ON "channels" USING btree ("fid");--> statement-breakpoint
CREATE INDEX "channels_player_index" ON "channels" USING btree ("player");--> statement-breakpoint
CREATE INDEX "deliveries_due_at_index" ON "deliveries" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "deliveries_player_index" ON "deliveries" USING btree ("player");--> statement-breakpoint
CREATE INDEX "caster_follows_target_index" ON "caster_follows" USING btree ("target");--> statement-breakpoint
CREATE INDEX "casters_skeleton_index" ON "casters" USING btree ("skeleton" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "casters_due_at_index" ON "casters" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "follows_followed_index" ON "follows" USING btree ("followed");--> statement-breakpoint
CREATE INDEX "profiles_fid_index" ON "profiles" USING btree ("fid");--> statement-breakpoint
CREATE UNIQUE INDEX "profiles_caseless_index" ON "profiles" USING btree ("caseless" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "profiles_prefix_index" ON "profiles" USING btree (lower(left("address", 8)));--> statement-breakpoint
CREATE INDEX "sessions_player_index" ON "sessions" USING btree ("player");--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");