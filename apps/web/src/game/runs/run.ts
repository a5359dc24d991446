import { knowsRules, playReplay } from '@blokaz/engine';
import * as v from 'valibot';
import { hexSchema } from '../../platform/storage/hex.ts';
import { personal } from '../../platform/storage/personal.ts';
import { saved, type Saved } from '../../platform/storage/saved.ts';
import { replayOf } from './script.ts';

const schema = v.object({
  version: v.literal(1),
  rulesVersion: v.number(),
  id: v.string(),
  /** `submitting` is found only in runs from earlier releases. A run's order says whether it is being sent. */
  status: v.pipe(
    v.picklist(['starting', 'playing', 'finished', 'submitting', 'recorded']),
    v.transform((status) => (status === 'submitting' ? 'finished' : status)),
  ),
  /** One deal seed, or one for each trio. It is empty until the chain has dealt. */
  deal: v.union([hexSchema, v.array(hexSchema)]),
  /** Three digits a move: slot, row, column. */
  moves: v.pipe(v.string(), v.regex(/^(?:\d{3})*$/)),
  moveLimit: v.optional(v.number()),
  /** The board before the first move, if it was not empty: a colour id for each cell. */
  startGrid: v.optional(v.pipe(v.string(), v.regex(/^[0-8]{81}$/))),
  /** For an Adventure run, its level, from 1. */
  level: v.optional(v.number()),
  /** For a Daily run, its UTC day number. */
  day: v.optional(v.number()),
  /** When the run last changed, in unix milliseconds by this device's clock. */
  changedAt: v.optional(v.number()),
  /** The player's secret, which the start of a recorded game commits to. */
  seed: v.optional(hexSchema),
  /** For a ranked Classic run, which of its commitment's deals it is, from 0. */
  number: v.optional(v.number()),
  /** For a tournament run, which attempt it is, from 1. */
  attempt: v.optional(v.number()),
  gameId: v.optional(v.pipe(v.string(), v.digits())),
  /** The transaction that recorded the score. */
  hash: v.optional(hexSchema),
});

/** The one saved record of a game, in every mode. */
export type Run = v.InferOutput<typeof schema>;

// A run whose moves do not replay throws here, and `saved` sets it aside like any other unreadable data.
const playable = v.nullable(
  v.pipe(
    schema,
    v.check((run) => Boolean(playReplay(replayOf(run), run.moveLimit))),
  ),
);

/** Only `machine.ts` may write to this store. */
export function savedRun(name: string): Saved<Run | null> {
  // A recorded game's slot is named for its account already, which may come to be another person's.
  const keep = name.includes(':0x') ? saved : personal;
  return keep(name, playable, null, {
    isNewer: ({ rulesVersion }) => typeof rulesVersion === 'number' && !knowsRules(rulesVersion),
  });
}

export function hasEnded(run: Run | null): run is Run {
  return run !== null && run.status !== 'starting' && run.status !== 'playing';
}

/** Whether the run has been idle for half an hour, or the clock has jumped that far in either direction. */
export function isLeft({ changedAt = 0 }: Pick<Run, 'changedAt'>): boolean {
  return Math.abs(Date.now() - changedAt) > 30 * 60_000;
}
