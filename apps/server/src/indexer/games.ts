// A game's row, from its events.
import { isServerGame, WEEK_SECONDS } from '@blokaz/api';
import { arenaReplay, unpackMoves, type Replay } from '@blokaz/engine';
import type { Game } from '@blokaz/sdk';
import { asc, eq } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { signedGames } from '../db/schema/classic.ts';
import { events as logged, type ChainEvent, type games } from '../db/schema/indexer.ts';
import { blockOf } from './logs.ts';

export type GameRow = typeof games.$inferSelect;

interface Args extends Pick<Game, 'player' | 'tournamentId' | 'salt' | 'seedHash'> {
  gameId: bigint;
  format: number;
  rulesVersion: number;
  moveLimit: number;
  moveCount: number;
  score: number;
  status: number;
  dealSeed: bigint;
  packedMoves: bigint[] | number;
  dealSeeds: bigint[];
  turns: number[];
}

const STATUSES: Record<number, Game['status']> = { 2: 'submitted', 3: 'abandoned' };

const argsOf = ({ args }: ChainEvent): Args => args as unknown as Args;

function apply(game: GameRow, event: ChainEvent): Partial<GameRow> {
  const { score, moveCount, status } = argsOf(event);
  const banked = { score, lastBlock: blockOf(event.id), updatedAt: event.time };
  switch (event.name) {
    case 'ScoreSubmitted':
    case 'ArenaScored':
      return { ...banked, moveCount, status: 'submitted' };
    case 'TurnPlayed':
      return { ...banked, moveCount: game.moveCount + moveCount };
    case 'GameEnded':
      return { status: STATUSES[status] ?? 'unknown' };
    case 'EntryBackdated':
      return { updatedAt: (Number(event.args.epoch) + 1) * WEEK_SECONDS - 1 };
    case 'EntryStruck':
      return { status: 'rejected' };
    default:
      return {};
  }
}

export function toGame(id: bigint, events: ChainEvent[]): GameRow | null {
  const [start] = events;
  if (!start) return null;
  const { player, tournamentId, salt, format, rulesVersion, moveLimit, seedHash } = argsOf(start);
  const formats = [tournamentId === 0n ? 'ranked' : 'replay', 'live', 'arena'] as const;
  const startBlock = blockOf(start.id);
  const game: GameRow = {
    id,
    player,
    tournamentId,
    salt,
    rulesVersion,
    moveLimit,
    seedHash,
    startBlock,
    format: formats[format] ?? 'unknown',
    status: 'active',
    score: 0,
    moveCount: 0,
    lastBlock: startBlock,
    updatedAt: start.time,
    scoredIn: events.find(({ name }) => name === 'ScoreSubmitted')?.id ?? null,
  };
  for (const event of events) Object.assign(game, apply(game, event));
  return game;
}

/** A game's deal and moves. Only a Live game has them before it is submitted. */
export async function readReplay(db: Db, game: GameRow): Promise<Replay | null> {
  const { id, format, rulesVersion } = game;
  if (isServerGame(id)) {
    const [signed] = await db.select().from(signedGames).where(eq(signedGames.id, id));
    if (!signed) return null;
    return {
      rulesVersion,
      deal: signed.deal,
      moves: unpackMoves(signed.game.packedMoves, signed.game.moveCount),
    };
  }
  const events = await db
    .select()
    .from(logged)
    .where(eq(logged.subject, `game:${id}`))
    .orderBy(asc(logged.id));
  const opened = events.findLast(({ name }) => name === 'ArenaScored');
  if (opened) return arenaReplay(argsOf(opened).dealSeeds, argsOf(opened).turns);
  const played = events.filter(({ args }) => 'dealSeed' in args).map(argsOf);
  const moves = played.flatMap(({ packedMoves, moveCount }) =>
    moveCount === 0 ? [] : unpackMoves([packedMoves].flat().map(BigInt), moveCount),
  );
  const deal = format === 'live' ? played.map(({ dealSeed }) => dealSeed) : played[0]?.dealSeed;
  return deal === undefined ? null : { rulesVersion, deal, moves };
}
