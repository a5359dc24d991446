import { playReplay, RULES_VERSION, type Move } from '@blokaz/engine';
import { randomHex32 } from '../../platform/storage/hex.ts';
import type { Saved } from '../../platform/storage/saved.ts';
import { endedRuns } from './endedRuns.ts';
import { replayOf, savedRun, writeMoves, type Run } from './run.ts';
import { countGame } from './stats.ts';

type Status = Run['status'];

/** What can happen to a run, and the status that it leads to from each status. Nothing else can. */
export const TRANSITIONS = {
  /** The chain has taken the commitment, and so fixed the deal. */
  start: { starting: 'playing' },
  move: { playing: 'playing' },
  /** The next trio of a Live game has come. */
  deal: { playing: 'playing' },
  end: { playing: 'finished' },
  /** The chain has dropped the block that recorded it. */
  reopen: { recorded: 'finished' },
  /** A Live game can also be ended from outside: by its clock, or on another device. */
  record: { playing: 'recorded', finished: 'recorded' },
  /** A Live game goes back, or on, to the last turn that the chain has. */
  resume: { playing: 'playing', finished: 'playing', recorded: 'playing' },
} as const satisfies Record<string, Partial<Record<Status, Status>>>;

type RunEvent = keyof typeof TRANSITIONS;

type Update = Partial<Pick<Run, 'deal' | 'moves' | 'gameId' | 'hash'>>;
/** What a new run is dealt from. Its rules are version 1 unless it says otherwise. */
export type Fields = Partial<Pick<Run, 'rulesVersion'>> &
  Pick<Run, 'deal' | 'startGrid' | 'level' | 'day' | 'moveLimit' | 'attempt' | 'gameId'>;

/** Holds one run at a time, and makes every change to it. Each mode, player and tournament has its own. */
export interface RunSlot extends Pick<Saved<Run | null>, 'store' | 'get'> {
  /** Applies an event to this run, unless the table or a newer run refuses. Returns whether it did. */
  apply(run: Run, event: RunEvent, change?: Update): boolean;
  /** Adds a move, unless it was chosen on a board that another tab has changed since. */
  move(run: Run, move: Move): void;
  /** Puts a run that needs no commitment in the place of the last. */
  begin(fields: Fields): void;
  /**
   * The run that waits for the chain to start it. It is kept beside the last run, which it replaces
   * only on `start`, so that a start which never happens costs nothing.
   */
  waiting(): Run | null;
  /** Saves the secret of the next run. A start that is tried again keeps the same one. */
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
  // Scores under other rules, or from a prepared board, cannot be compared with these.
  if (run.rulesVersion === RULES_VERSION && !run.startGrid)
    countGame({ id, day, score, lines: totalLines, longestCombo: longestStreak });
}

/** Opens a slot from storage. A page needs only one for each name: see `runSlot`. */
export function openSlot(name: string, onEnd?: (run: Run) => void): RunSlot {
  const current = savedRun(`run:${name}`);
  const next = savedRun(`run:${name}:next`);
  // The first release kept a waiting run in the slot itself.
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

/** @param onEnd Told of each run as it ends. Every caller must give the same one for a name. */
export function runSlot(name: string, onEnd?: (run: Run) => void): RunSlot {
  if (!slots.has(name)) slots.set(name, openSlot(name, onEnd));
  return slots.get(name)!;
}
