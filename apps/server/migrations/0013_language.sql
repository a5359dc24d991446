ALTER TABLE "profiles" ADD COLUMN "chosen_language" text;--> statement-breakpoint
ALTER TABLE "profiles" ADD COLUMN "language_chosen_at" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "profiles" ADD COLUMN "shown_language" text;--> statement-breakpoint
ALTER TABLE "profiles" ADD COLUMN "language_shown_at" bigint DEFAULT 0 NOT NULL;