// The keeper scores and settles tournaments, opens weekly rounds, refills leaderboards and closes tanks, without
// being asked. The sponsor pays its fees.
import { weekOf, sendingWeekOf } from '@blokaz/api';
import type { ArenaContext } from '../features/tournaments/arena/context.ts';
import { Refusal } from '../http/refusal.ts';
import { startLoop } from '../loop.ts';
import type { KeeperCall } from '../sponsor/request.ts';
import type { Sponsor } from '../sponsor/sponsor.ts';
import {
  findEverShortened,
  findShortened,
  findUnrecorded,
  planRecording,
  planRestoring,
  findUnrecordedPodium,
} from './boards.ts';
import { findEverFilled, findFilled, findOver, planClosing } from './tanks.ts';
import { findNeeds, hasArenaToSeal, planKeeperCall } from './tournaments.ts';

/** After a failure, such as a paused contract or a spent budget, a task is retried after this many seconds. */
const REST_SECONDS = 60;
/** A game that has been sent, or refused, is left for this long. It must be recorded before its week ends. */
const MINING_SECONDS = 10;
/** A game whose sender has no quota left is passed over for this long. */
const QUOTA_SECONDS = 600;
/** So that a new week's first scores do not hold up a tournament. */
const RECORDS_A_ROUND = 8;
/** How often the sealer's balance is checked, while an Arena is upcoming or running. */
const FUNDING_SECONDS = 15;

/** One piece of the keeper's work. `id` is a tournament's id, a week if `kind` is `restore`, or a game's if it is `record` or `quota`. */
interface Task {
  kind: string;
  id: bigint;
}

/** Every instance runs a keeper, and the sponsor drops their duplicate calls. */
export function startKeeper(
  context: ArenaContext,
  sponsor: Sponsor,
): { wake(): void; stop(): Promise<void> } {
  const { db, index, log } = context;
  let resting: (Task & { until: number })[] = [];
  const shortWeeks = new Set<number>();
  const filledTanks = new Set<bigint>();
  /** True when the index has advanced without reporting its events, as at start-up. `catchUp` then reads them all. */
  let hasMissedEvents = true;

  const restingOf = (kind: string): bigint[] =>
    resting.filter((task) => task.kind === kind).map(({ id }) => id);
  const rest = (task: Task, seconds = REST_SECONDS): void =>
    void resting.push({ ...task, until: index.status().time + seconds });

  /** Sends the planned call, if there is one. Resolves to true only if there was nothing to send. */
  async function attempt(
    task: Task,
    plan: Promise<KeeperCall | undefined>,
    restSeconds?: number,
  ): Promise<boolean> {
    try {
      const call = await plan;
      if (!call) return true;
      await sponsor.keep(call);
    } catch (err) {
      log.info({ err, ...task }, 'The keeper has put off a call');
      rest(task, restSeconds);
      const isSpent = err instanceof Refusal && ['quota', 'reverts'].includes(err.code);
      if (task.kind === 'record' && isSpent) rest({ kind: 'quota', id: task.id }, QUOTA_SECONDS);
    }
    return false;
  }

  async function keepTournaments(now: number): Promise<void> {
    for (const kind of ['finalize', 'score', 'repeat'] as const) {
      for (const need of await findNeeds(context, kind, now, restingOf(kind))) {
        const task = { kind, id: need.tournament.id };
        if (!(await attempt(task, planKeeperCall(context, need)))) continue;
        // An Arena with no money has no deadline, so back off: the longer ago it ended, the less often it is checked.
        const waited = need.worth === 0n ? now - need.tournament.terms.endTime : 0;
        rest(task, Math.max(REST_SECONDS, waited));
      }
    }
  }

  async function keepTopScores(now: number): Promise<void> {
    const week = weekOf(now);
    if (sendingWeekOf(now) > week) {
      for (const id of await findUnrecordedPodium(db, week))
        await attempt({ kind: 'record', id }, planRecording(context, id, true), MINING_SECONDS);
    }
    const waiting = restingOf('record');
    const unrecorded = await findUnrecorded(db, week, restingOf('quota'));
    for (const id of unrecorded.filter((one) => !waiting.includes(one)).slice(0, RECORDS_A_ROUND)) {
      const task = { kind: 'record', id };
      await attempt(task, planRecording(context, id), MINING_SECONDS);
      rest(task, MINING_SECONDS);
    }
  }

  async function keepBoards(): Promise<void> {
    for (const week of [...shortWeeks]) {
      const task = { kind: 'restore', id: BigInt(week) };
      if (restingOf(task.kind).includes(task.id)) continue;
      // The week is removed before the attempt, so that a strike which arrives meanwhile adds it again and is not
      // lost.
      shortWeeks.delete(week);
      if (!(await attempt(task, planRestoring(context, week)))) shortWeeks.add(week);
    }
  }

  async function keepTanks(now: number): Promise<void> {
    for (const id of await findOver(db, [...filledTanks], now)) {
      const task = { kind: 'close', id };
      if (restingOf(task.kind).includes(id)) continue;
      filledTanks.delete(id);
      if (!(await attempt(task, planClosing(context, id)))) filledTanks.add(id);
    }
  }

  async function keepSealer(now: number): Promise<void> {
    if (restingOf('fund').length > 0 || !(await hasArenaToSeal(db, now))) return;
    rest({ kind: 'fund', id: 0n }, FUNDING_SECONDS);
    await sponsor.fundSealer().catch((err) => log.warn({ err }, 'The sealer could not be funded'));
  }

  async function catchUp(): Promise<void> {
    for (const week of await findEverShortened(db)) shortWeeks.add(week);
    for (const id of await findEverFilled(db)) filledTanks.add(id);
    hasMissedEvents = false;
  }

  async function round(): Promise<void> {
    const now = index.status().time;
    resting = resting.filter(({ until }) => until > now);
    await keepSealer(now);
    await keepTournaments(now);
    if (hasMissedEvents) await catchUp();
    await keepTopScores(now);
    await keepBoards();
    await keepTanks(now);
  }

  const loop = startLoop({ name: 'The keeper', log, work: round });
  const unsubscribe = index.subscribe(({ isLive, topics, events }) => {
    hasMissedEvents ||= topics.includes('*');
    for (const week of findShortened(events)) shortWeeks.add(week);
    for (const id of findFilled(events)) filledTanks.add(id);
    if (isLive) void loop.runNow();
  });
  return {
    wake: () => void loop.runNow(),
    stop() {
      unsubscribe();
      return loop.stop();
    },
  };
}
