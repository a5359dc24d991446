// "Try this deal": whoever shares a game is told when someone beats it.
import * as api from '@blokaz/api';
import { decodeReplay, encodeReplay, playReplay, ReplayError } from '@blokaz/engine';
import { DAY } from '@blokaz/look';
import { and, desc, eq, isNotNull, lt, not } from 'drizzle-orm';
import { keccak256, toHex, type Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { sharedDeals } from '../../db/schema/versus.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import { notify } from '../notifications/gather.ts';
import type { Saving } from './save.ts';

const KEEP_MS = 30 * DAY * 1000;
const MOST_LISTED = 5;
/** Several players may have shared one Daily with one score. */
const MOST_TOLD = 20;

/** A replay's score, and the key of its deal with a score to beat, which by default is its own. */
function readGame(code: string, toBeat?: number): { score: number; key: string } {
  try {
    const replay = decodeReplay(code);
    const { score } = playReplay(replay);
    return {
      score,
      key: keccak256(toHex(`${encodeReplay({ ...replay, moves: [] })} ${toBeat ?? score}`)),
    };
  } catch (error) {
    throw error instanceof ReplayError ? refusal('illegal-move', { detail: error.message }) : error;
  }
}

export const dealRoutes = ({ db, index }: Saving): Handler[] => [
  handle(api.shareDeal, async ({ replay }, { player }) => {
    const { score, key } = readGame(replay);
    await db
      .insert(sharedDeals)
      .values({ key, sender: player, toBeat: score, changedAt: Date.now() })
      .onConflictDoNothing();
    return {};
  }),
  handle(api.beatDeal, async ({ replay, toBeat }, { player }) => {
    const { score, key } = readGame(replay, toBeat);
    if (score <= toBeat)
      throw refusal('illegal-move', { detail: `These moves score only ${score}.` });
    const isOthers = and(
      eq(sharedDeals.key, key),
      not(isOneOf(sharedDeals.sender, await findFamily(db, [player]))),
    );
    const beaten = await db
      .update(sharedDeals)
      .set({ beater: player, score, changedAt: Date.now() })
      .where(and(isOthers, lt(sharedDeals.score, score)))
      .returning();
    for (const { sender } of beaten.slice(0, MOST_TOLD))
      await notify(db, { topic: 'deal', player: sender, about: key }, index.status().time);
    return {
      isTold: (await db.$count(sharedDeals, and(isOthers, eq(sharedDeals.beater, player)))) > 0,
    };
  }),
];

export async function findBeaten(
  db: Db,
  family: Address[],
): Promise<api.AnswerOf<typeof api.listOwnMatches>['beaten']> {
  const rows = await db
    .select()
    .from(sharedDeals)
    .where(and(isOneOf(sharedDeals.sender, family), isNotNull(sharedDeals.beater)))
    .orderBy(desc(sharedDeals.changedAt))
    .limit(MOST_LISTED);
  return rows.map(({ beater, score, toBeat, changedAt }) => ({
    player: beater!,
    score,
    toBeat,
    at: changedAt,
  }));
}

export const pruneDeals = (db: Db): Promise<unknown> =>
  db.delete(sharedDeals).where(lt(sharedDeals.changedAt, Date.now() - KEEP_MS));
