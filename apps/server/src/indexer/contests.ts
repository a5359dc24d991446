// Tournaments and duels are copied from the contracts' views, which also change as time passes.
import * as sdk from '@blokaz/sdk';
import {
  and,
  between,
  eq,
  gte,
  inArray,
  isNotNull,
  lte,
  or,
  type Column,
  type SQL,
} from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../db/database.ts';
import { duels, parts, tournaments, type ChainEvent } from '../db/schema/indexer.ts';
import { searchKeyOf } from '../nameKeys.ts';
import { worthOf } from '../worth.ts';

/** Saves what was read, and returns the players whose open pages should refresh. */
export type Save = (tx: Db) => Promise<Address[]>;

/**
 * The tournaments and duels, such as `duel:4`, that have a start or a deadline between two times, given in either
 * order.
 */
export async function findTimed(db: Db, times: [number, number]): Promise<string[]> {
  const from = Math.min(...times);
  const to = Math.max(...times);
  if (from === to) return [];
  /** Whether the column's time plus `after` seconds is later than `from`, and no later than `to`. */
  const passes = (column: Column, after: number): SQL =>
    between(column, from + 1 - after, to - after);
  const { startTime, joinDeadline, endTime, decidedAt } = tournaments;
  const isDue = or(
    passes(startTime, 0),
    passes(joinDeadline, 1),
    passes(endTime, 0),
    passes(endTime, sdk.TOURNAMENT_LIMITS.grace + 1),
    passes(decidedAt, 0),
  );
  // Once a duel is lost on time, the view moves its deadline on by the time to reveal, so the original is checked
  // too.
  const isLate = or(passes(duels.deadline, 1), passes(duels.deadline, 1 - sdk.DUEL_LIMITS.window));
  const [due, late] = await Promise.all([
    db
      .select({ id: tournaments.id })
      .from(tournaments)
      .where(and(eq(tournaments.status, 'open'), isDue)),
    db
      .select({ id: duels.id })
      .from(duels)
      .where(and(inArray(duels.status, ['open', 'playing', 'won']), isLate)),
  ]);
  return [...due.map(({ id }) => `tournament:${id}`), ...late.map(({ id }) => `duel:${id}`)];
}

const findArenas = (
  db: Db,
  from: number,
  to: number,
): Promise<(typeof tournaments.$inferSelect)[]> =>
  db
    .select()
    .from(tournaments)
    .where(
      and(
        isNotNull(tournaments.turnSeconds),
        lte(tournaments.startTime, to),
        gte(tournaments.endTime, from),
      ),
    );

/**
 * The open Arenas that may use the beacon rounds that these events verified, which moves their deadline for scoring.
 */
export async function findDealt(db: Db, events: ChainEvent[]): Promise<string[]> {
  const times = events
    .filter(({ subject }) => subject === 'beacon')
    .map(({ args }) => Number(args.dueAt));
  if (times.length === 0) return [];
  const arenas = await findArenas(db, Math.min(...times), Math.max(...times));
  return arenas.filter(({ status }) => status === 'open').map(({ id }) => `tournament:${id}`);
}

/** The topics of the Arenas in which a round has closed between two times. */
export async function findClosing(db: Db, from: number, to: number): Promise<string[]> {
  const closing = (await findArenas(db, from, to)).filter(({ state }) => {
    const schedule = sdk.arenaScheduleOf(state.terms);
    return sdk.closedRoundsAt(schedule, to) > sdk.closedRoundsAt(schedule, from);
  });
  return closing.map(({ id }) => `arena:${id}`);
}

/** The facts that decide what an entrant can do. The player count is among them, since a lone entrant may leave. */
const footingOf = (found: sdk.Tournament | null | undefined): string =>
  [found?.status, found?.canFinalize, found && sdk.isVoid(found), found?.playerCount === 1].join();

export async function readTournament(views: sdk.Blokaz, id: bigint): Promise<Save> {
  const state = await sdk.getTournament(views, id);
  const worth = state ? await worthOf(views, state.terms.token, state.prizePool) : 0n;
  return async (tx) => {
    const [before] = await tx.delete(tournaments).where(eq(tournaments.id, id)).returning();
    if (!state) return [];
    const { status, creator, playerCount, canFinalize, terms, series } = state;
    const { startTime, joinDeadline, endTime, inviteSigner, turnSeconds } = terms;
    await tx.insert(tournaments).values({
      id,
      state,
      status,
      creator,
      inviteSigner,
      playerCount,
      worth,
      canFinalize,
      turnSeconds,
      startTime,
      joinDeadline,
      endTime,
      nameKey: searchKeyOf(terms.name),
      decidedAt: Math.min(sdk.decidedAt(state), Number.MAX_SAFE_INTEGER),
      firstId: series?.firstId ?? id,
      repeatsAt: series?.isWeekly && !series.nextId ? joinDeadline + 1 : null,
    });
    if (footingOf(before?.state) === footingOf(state)) return [];
    const everyone = await tx
      .select({ player: parts.player })
      .from(parts)
      .where(eq(parts.tournamentId, id));
    return everyone.map(({ player }) => player);
  };
}

export async function readDuel(views: sdk.Blokaz, id: bigint): Promise<Save> {
  const state = await sdk.getDuel(views, id);
  const worth = state ? await worthOf(views, state.token, state.stake) : 0n;
  return async (tx) => {
    await tx.delete(duels).where(eq(duels.id, id));
    if (!state) return [];
    const [{ player: creator }, { player: opponent }] = state.sides;
    const { status, deadline, moveSeconds } = state;
    await tx
      .insert(duels)
      .values({ id, status, creator, opponent, deadline, worth, moveSeconds, state });
    return [creator, opponent];
  };
}
