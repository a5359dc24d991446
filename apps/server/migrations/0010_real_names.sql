DROP INDEX "bests_prefix_index";--> statement-breakpoint
DROP INDEX "profiles_prefix_index";--> statement-breakpoint
ALTER TABLE "reports" ADD COLUMN "dismissed_at" bigint;--> statement-breakpoint
ALTER TABLE "casters" ADD COLUMN "picture_source" text;--> statement-breakpoint
ALTER TABLE "profiles" ADD COLUMN "only_sign_in" bigint;--> statement-breakpoint
CREATE INDEX "duels_creator_prefix_index" ON "duels" USING btree ((lower(left("creator", 8)) collate "C"));--> statement-breakpoint
CREATE INDEX "duels_opponent_prefix_index" ON "duels" USING btree ((lower(left("opponent", 8)) collate "C"));--> statement-breakpoint
CREATE INDEX "parts_prefix_index" ON "parts" USING btree ((lower(left("player", 8)) collate "C"));--> statement-breakpoint
CREATE INDEX "profiles_only_sign_in_index" ON "profiles" USING btree ("only_sign_in");--> statement-breakpoint
CREATE INDEX "bests_prefix_index" ON "bests" USING btree ((lower(left("player", 8)) collate "C"));--> statement-breakpoint
CREATE INDEX "profiles_prefix_index" ON "profiles" USING btree ((lower(left("address", 8)) collate "C"));--> statement-breakpoint
-- Pictures are copied from their hosts at each account's next refresh.
UPDATE "casters" SET "picture_source" = "picture", "picture" = NULL, "due_at" = 0 WHERE "picture" IS NOT NULL;--> statement-breakpoint
-- Names were stored with Thai's and Lao's vowel AM split in two. The server makes their keys again as it starts.
UPDATE "profiles" SET "skeleton" = NULL, "caseless" = NULL,
	"name" = replace(replace("name", U&'\0E4D\0E32', U&'\0E33'), U&'\0ECD\0EB2', U&'\0EB3')
	WHERE "name" IS NOT NULL;--> statement-breakpoint
-- A name on a guest list admitted the Farcaster account of that name too. Such an entry now has an @.
INSERT INTO "invitees" ("signer", "entry")
	SELECT "signer", '@' || "entry" FROM "invitees" WHERE "entry" ~ '^[a-z0-9][a-z0-9.-]{0,39}$';--> statement-breakpoint
DELETE FROM "invitees" WHERE "player" IS NULL AND "entry" NOT LIKE '@%';
