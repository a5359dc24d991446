CREATE TABLE "deleted_profiles" (
	"id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lockboxes" (
	"id" text PRIMARY KEY NOT NULL,
	"data" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "daily_tries" ADD COLUMN "sent_at" bigint DEFAULT 0 NOT NULL;