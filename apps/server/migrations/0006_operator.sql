CREATE TABLE "alerts" (
	"key" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "marks" (
	"kind" text NOT NULL,
	"target" text NOT NULL,
	CONSTRAINT "marks_kind_target_pk" PRIMARY KEY("kind","target")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"kind" text NOT NULL,
	"target" text NOT NULL,
	"reporter" text NOT NULL,
	"reason" text NOT NULL,
	"time" bigint NOT NULL,
	CONSTRAINT "reports_kind_target_reporter_pk" PRIMARY KEY("kind","target","reporter")
);
--> statement-breakpoint
CREATE TABLE "rulings" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rulings_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"time" bigint NOT NULL,
	"operator" text NOT NULL,
	"action" text NOT NULL,
	"kind" text NOT NULL,
	"target" text NOT NULL,
	"note" text NOT NULL
);
--> statement-breakpoint
CREATE INDEX "reports_reporter_index" ON "reports" USING btree ("reporter");