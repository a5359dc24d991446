// Checks a signed Classic game as the contract would, and ranks it.
import * as api from '@blokaz/api';
import {
  classicDealSeed,
  playReplay,
  RANKED_MOVE_LIMIT,
  ReplayError,
  RULES_VERSION,
  seedHash,
  unpackMoves,
} from '@blokaz/engine';
import { findGameSigner, seedOfKey, WEEK_SECONDS, type SignedGame, getSalt } from '@blokaz/sdk';
import { and, desc, eq, like, max } from 'drizzle-orm';
import type { Address, Hex } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { signedGames } from '../../db/schema/classic.ts';
import { bests, events, games } from '../../db/schema/indexer.ts';
import type { Store } from '../../http/limits.ts';
import { refusal, Refusal } from '../../http/refusal.ts';
import { firstIdOf } from '../../indexer/logs.ts';
import { findRecorded, lockIndex, placeSigned } from '../../indexer/signed.ts';
import { readMarks } from '../../indexer/step.ts';
import type { Caller } from '../../sponsor/context.ts';
import type { Context } from '../feature.ts';

/** A game's rows and their index entries, and what each word of its moves adds. */
const BYTES = { game: 1600, word: 100 };

type Taken = api.AnswerOf<typeof api.sendGame>;

/** The game's deal, by its signature and its player's commitment. */
async function findDeal({ db, chain }: Context, game: SignedGame): Promise<bigint> {
  const key = await findGameSigner(game, {
    chainId: chain.chainId,
    game: chain.addresses.BlokzGame,
  });
  if (!key) throw refusal('bad-signature.key');
  const seed = seedOfKey(key);
  const [commitment] = await db
    .select()
    .from(events)
    .where(eq(events.subject, `seed:${game.player}:${seedHash(seed, game.player)}`));
  // A game can come a moment after its commitment, before the index has that.
  const salt =
    (commitment?.args.salt as Hex | undefined) ??
    (await getSalt(chain, { player: game.player, key }));
  if (!salt) throw refusal('not-found.commitment');
  return classicDealSeed(seed, salt, game.number);
}

export function checkMoves(deal: bigint, { packedMoves, moveCount, score }: SignedGame): void {
  const wrong = (detail: string): Refusal => refusal('illegal-move', { detail });
  if (moveCount === 0) throw wrong('A game needs a move.');
  try {
    const moves = unpackMoves(packedMoves, moveCount);
    const played = playReplay({ rulesVersion: RULES_VERSION, deal, moves }, RANKED_MOVE_LIMIT);
    if (played.score !== score) throw wrong(`These moves score ${played.score}, and not ${score}.`);
  } catch (error) {
    throw error instanceof ReplayError || error instanceof RangeError
      ? wrong(error.message)
      : error;
  }
}

async function isBanned(db: Db, player: Address): Promise<boolean> {
  const [last] = await db
    .select({ name: events.name })
    .from(events)
    .where(and(eq(events.subject, `standing:${player}`), like(events.name, 'Player%')))
    .orderBy(desc(events.id))
    .limit(1);
  return last?.name === 'PlayerBanned';
}

async function findBest(db: Db, { player, week }: SignedGame): Promise<number> {
  const isTheirs = isOneOf(bests.player, await findFamily(db, [player]));
  const [row] = await db
    .select({ score: max(bests.score) })
    .from(bests)
    .where(and(eq(bests.week, week), isTheirs));
  return row?.score ?? 0;
}

/** The answer for a game that needs no saving: it has come before, or is no best. Throws if it cannot count. */
async function findEarlier(db: Db, deal: bigint, game: SignedGame): Promise<Taken | undefined> {
  const best = await findBest(db, game);
  const [sent] = await db.select().from(signedGames).where(eq(signedGames.deal, deal));
  const gameId = (await findRecorded(db, [deal])).get(deal) ?? sent?.id;
  if (gameId !== undefined) {
    const [counted] = await db.select().from(games).where(eq(games.id, gameId));
    if (counted?.score !== game.score) throw refusal('nonce-taken.deal');
    return { gameId, best };
  }
  if (await isBanned(db, game.player)) throw refusal('hidden.banned');
  return game.score > best ? undefined : { best };
}

export async function takeGame(
  context: Context,
  game: SignedGame,
  caller: Caller,
  store: Store,
): Promise<Taken> {
  const { db, index } = context;
  // An index that is behind could lack a ban, or a game on this deal.
  if (!index.status().isLive) throw refusal('busy.index');
  const week = api.sendingWeekOf(index.status().time);
  if (game.week !== week) throw refusal('too-late.week', { asked: game.week, week });

  const deal = await findDeal(context, game);
  const earlier = await findEarlier(db, deal, game);
  if (earlier) return earlier;
  checkMoves(deal, game);
  await store(BYTES.game + BYTES.word * game.packedMoves.length);

  return db.transaction(async (tx) => {
    await lockIndex(tx);
    const meanwhile = await findEarlier(tx, deal, game);
    if (meanwhile) return meanwhile;
    const [head] = await readMarks(tx, context.settings.firstBlock, 1);
    const time = Math.min(Math.max(head!.time, week * WEEK_SECONDS), (week + 1) * WEEK_SECONDS - 1);
    const [saved] = await tx
      .insert(signedGames)
      .values({
        deal,
        player: game.player,
        game,
        caller,
        time,
        scoredIn: firstIdOf(head!.number + 1n),
      })
      .returning({ id: signedGames.id });
    await placeSigned(tx, eq(signedGames.id, saved!.id));
    return { gameId: saved!.id, best: game.score };
  });
}
