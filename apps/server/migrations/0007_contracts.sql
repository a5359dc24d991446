-- The contracts' events and views have changed, so the index is made again from the chain.
TRUNCATE "blocks", "events", "games", "bests", "tallies", "tournaments", "parts", "duels", "credits", "trophies", "parents", "reviews";--> statement-breakpoint
DROP INDEX "bests_week_score_event_id_index";--> statement-breakpoint
ALTER TABLE "bests" ADD COLUMN "tie_break" bigint NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "join_deadline" bigint NOT NULL;--> statement-breakpoint
CREATE INDEX "bests_week_score_tie_break_index" ON "bests" USING btree ("week","score" DESC NULLS FIRST,"tie_break");--> statement-breakpoint
CREATE INDEX "tournaments_join_deadline_index" ON "tournaments" USING btree ("join_deadline");--> statement-breakpoint
ALTER TABLE "bests" DROP COLUMN "event_id";