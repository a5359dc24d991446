CREATE TABLE "signed_games" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "signed_games_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 100000000000 CACHE 1),
	"deal" numeric(78, 0) NOT NULL,
	"player" text NOT NULL,
	"game" text NOT NULL,
	"caller" jsonb NOT NULL,
	"time" bigint NOT NULL,
	"scored_in" bigint NOT NULL,
	"is_news" boolean DEFAULT true NOT NULL,
	CONSTRAINT "signed_games_deal_unique" UNIQUE("deal")
);
--> statement-breakpoint
CREATE INDEX "signed_games_player_index" ON "signed_games" USING btree ("player");--> statement-breakpoint
CREATE INDEX "signed_games_scored_in_index" ON "signed_games" USING btree ("scored_in");--> statement-breakpoint
CREATE INDEX "signed_games_news_index" ON "signed_games" USING btree ("id") WHERE "signed_games"."is_news";