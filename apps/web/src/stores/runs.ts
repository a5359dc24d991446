import { playReplay, RULES_VERSION, type Deal, type Move, type Replay } from '@blokaz/engine';
import * as v from 'valibot';
import { hexSchema, randomHex32, toHex32, type Hex } from './hex.ts';
import { saved, type Saved } from './saved.ts';

const schema = v.object({
  version: v.literal(1),
  rulesVersion: v.literal(RULES_VERSION),
  id: v.string(),
  status: v.picklist(['starting', 'playing', 'finished', 'submitting', 'recorded']),
  /** One deal seed, or one for each trio. It is empty until the chain has dealt. */
  deal: v.union([hexSchema, v.array(hexSchema)]),
  /** Three digits a move: slot, row, column. */
  moves: v.pipe(v.string(), v.regex(/^(?:\d{3})*$/)),
  moveLimit: v.optional(v.number()),
  /** For a Daily run, its UTC day number. */
  day: v.optional(v.number()),
  /** The player's secret, which the start of a recorded game commits to. */
  seed: v.optional(hexSchema),
  /** For a tournament run, which attempt it is, from 1. */
  attempt: v.optional(v.number()),
  gameId: v.optional(v.pipe(v.string(), v.digits())),
  /** The transaction that recorded the score. */
  hash: v.optional(hexSchema),
});

/** The one saved record of a game, in every mode. */
export type Run = v.InferOutput<typeof schema>;

/** Holds one run at a time. Each mode, player and tournament has its own. */
export type RunSlot = Saved<Run | null>;

// A run whose moves do not replay throws here, and is set aside like any unreadable text.
const slotSchema = v.nullable(
  v.pipe(
    schema,
    v.check((run) => Boolean(playReplay(replayOf(run), run.moveLimit))),
  ),
);

const slots = new Map<string, RunSlot>();

export function runSlot(name: string): RunSlot {
  let slot = slots.get(name);
  if (!slot) slots.set(name, (slot = saved(`run:${name}`, slotSchema, null)));
  return slot;
}

export function newRun(fields: Pick<Run, 'status' | 'deal'> & Partial<Run>): Run {
  return {
    version: 1,
    rulesVersion: RULES_VERSION,
    id: randomHex32().slice(2, 18),
    moves: '',
    ...fields,
  };
}

/** Changes this run, unless another has taken its slot meanwhile. */
export function changeRun(slot: RunSlot, { id }: Run, change: Partial<Run>): void {
  slot.update((run) => (run?.id === id ? { ...run, ...change } : run));
}

export function writeDeal(deal: Deal): Hex | Hex[] {
  return typeof deal === 'bigint' ? toHex32(deal) : deal.map(toHex32);
}

export function readDeal({ deal }: Pick<Run, 'deal'>): Deal {
  return typeof deal === 'string' ? BigInt(deal) : deal.map(BigInt);
}

export function writeMoves(moves: readonly Move[]): string {
  return moves.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`).join('');
}

export function readMoves(text: string): Move[] {
  return Array.from({ length: text.length / 3 }, (_, index) => ({
    pieceIndex: Number(text[index * 3]),
    row: Number(text[index * 3 + 1]),
    col: Number(text[index * 3 + 2]),
  }));
}

export function replayOf(run: Pick<Run, 'rulesVersion' | 'deal' | 'moves'>): Replay {
  return { rulesVersion: run.rulesVersion, deal: readDeal(run), moves: readMoves(run.moves) };
}
