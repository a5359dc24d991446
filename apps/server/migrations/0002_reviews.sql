CREATE TABLE "reviews" (
	"game_id" bigint PRIMARY KEY NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"accuracy" integer,
	"trios" integer DEFAULT 0 NOT NULL,
	"claimed_at" timestamp with time zone,
	"is_news" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE INDEX "reviews_version_game_id_index" ON "reviews" USING btree ("version","game_id" DESC NULLS FIRST);--> statement-breakpoint
CREATE INDEX "reviews_news_index" ON "reviews" USING btree ("game_id") WHERE "reviews"."is_news";--> statement-breakpoint
INSERT INTO "reviews" ("game_id") SELECT "id" FROM "games" WHERE "move_count" > 0;
