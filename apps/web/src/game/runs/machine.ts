import { playReplay, RULES_VERSION, type Move } from '@blokaz/engine';
import { randomHex32 } from '../../platform/storage/hex.ts';
import type { Saved } from '../../platform/storage/saved.ts';
import { endedRuns } from './endedRuns.ts';
import { savedRun, type Run } from './run.ts';
import { replayOf, writeMoves } from './script.ts';
import { countGame } from './stats.ts';

type Status = Run['status'];

/** For each event, the statuses that allow it and the status that each leads to. Any other change is refused. */
export const TRANSITIONS = {
  /** The chain has recorded the commitment to the run's secret, which fixes the deal. */
  start: { starting: 'playing' },
  move: { playing: 'playing' },
  /** The next trio of a Live game has come. */
  deal: { playing: 'playing' },
  end: { playing: 'finished' },
  /** The block that recorded the score is no longer on the chain. */
  reopen: { recorded: 'finished' },
  /** Allowed from `playing` too, since a Live game can be ended by its deadline or on another device. */
  record: { playing: 'recorded', finished: 'recorded' },
  /** A Live game rewinds or skips ahead to the last turn that the chain has. */
  resume: { playing: 'playing', finished: 'playing', recorded: 'playing' },
} as const satisfies Record<string, Partial<Record<Status, Status>>>;

type RunEvent = keyof typeof TRANSITIONS;

type Update = Partial<Pick<Run, 'deal' | 'moves' | 'gameId' | 'hash'>>;
/** The fields that start a new run. `rulesVersion` defaults to 1. */
export type Fields = Partial<Pick<Run, 'rulesVersion'>> &
  Pick<Run, 'deal' | 'startGrid' | 'level' | 'day' | 'number' | 'moveLimit' | 'attempt' | 'gameId'>;

/** Holds one saved run, and makes every change to it. Each mode, player and tournament has its own slot. */
export interface RunSlot extends Pick<Saved<Run | null>, 'store' | 'get'> {
  /** Applies an event, unless `TRANSITIONS` forbids it or the slot holds a different run. Returns whether it did. */
  apply(run: Run, event: RunEvent, change?: Update): boolean;
  /** Adds a move, unless it was chosen on a board that another tab has changed since. */
  move(run: Run, move: Move): void;
  /** Starts a run at once, with no commitment on the chain, and replaces the last run. */
  begin(fields: Fields): void;
  /**
   * The run that is waiting for the chain to start it. It is saved beside the last run and replaces that only on
   * `start`, so a start that never happens loses nothing.
   */
  waiting(): Run | null;
  /** Creates and saves the next run, with its secret. Retrying the same start reuses that run. */
  commit(fields: Omit<Fields, 'deal'>): Run;
}

function newRun(status: Status, fields: Fields & Pick<Run, 'seed'>): Run {
  const id = randomHex32().slice(2, 18);
  return { version: 1, rulesVersion: RULES_VERSION, id, status, moves: '', ...fields };
}

function count(run: Run): void {
  const { id, day, moves, moveLimit } = run;
  if (moves === '') return;
  endedRuns.update(({ all }) => ({ version: 1, all: [...all, { ...run, changedAt: Date.now() }] }));
  const { score, totalLines, longestStreak } = playReplay(replayOf(run), moveLimit);
  // Scores under other rules, or from a prepared board, are not comparable, so they stay out of the statistics.
  if (run.rulesVersion === RULES_VERSION && !run.startGrid)
    countGame({ id, day, score, lines: totalLines, longestCombo: longestStreak });
}

/** Opens a slot from storage. A page needs only one for each name, so prefer `runSlot`, which caches them. */
export function openSlot(name: string, onEnd?: (run: Run) => void): RunSlot {
  const current = savedRun(`run:${name}`);
  const next = savedRun(`run:${name}:next`);
  // The first release saved a waiting run in the slot itself, so look there too.
  const waiting = (): Run | null =>
    next.get() ?? (current.get()?.status === 'starting' ? current.get() : null);

  function apply({ id }: Run, event: RunEvent, change?: Update): boolean {
    const run = event === 'start' ? waiting() : current.get();
    const table: Partial<Record<Status, Status>> = TRANSITIONS[event];
    const status = run?.id === id && table[run.status];
    if (!status) return false;
    if (event === 'end') {
      count(run);
      onEnd?.(run);
    }
    current.update(() => ({ ...run, ...change, status, changedAt: Date.now() }));
    if (event === 'start') next.update(() => null);
    return true;
  }

  return {
    store: current.store,
    get: current.get,
    apply,
    waiting,
    move(run, move) {
      if (current.get() === run) apply(run, 'move', { moves: run.moves + writeMoves([move]) });
    },
    begin: (fields) => void current.update(() => newRun('playing', fields)),
    commit(fields) {
      const before = waiting();
      if (before && before.attempt === fields.attempt) return before;
      const run = newRun('starting', { ...fields, deal: [], seed: randomHex32() });
      next.update(() => run);
      return run;
    },
  };
}

const slots = new Map<string, RunSlot>();

/**
 * @param onEnd Called with each run as it ends. Slots are cached, so every caller must pass the same one for a name.
 */
export function runSlot(name: string, onEnd?: (run: Run) => void): RunSlot {
  if (!slots.has(name)) slots.set(name, openSlot(name, onEnd));
  return slots.get(name)!;
}
