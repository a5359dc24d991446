CREATE TABLE "progress" (
	"player" text NOT NULL,
	"key" text NOT NULL,
	"value" bigint NOT NULL,
	CONSTRAINT "progress_player_key_pk" PRIMARY KEY("player","key")
);
