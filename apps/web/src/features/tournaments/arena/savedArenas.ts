import * as v from 'valibot';
import { hexSchema } from '../../../platform/storage/hex.ts';
import { saved } from '../../../platform/storage/saved.ts';

/** How long to keep an Arena. One with no prize can be opened at any time, but a browser's storage is small. */
const KEEP_SECONDS = { played: 366 * 86_400, watched: 32 * 86_400 };

const turnSchema = v.object({
  round: v.number(),
  player: hexSchema,
  /** The moves, packed into a number, as they are for sealing. */
  moves: v.number(),
  salt: hexSchema,
  /** No more moves can be added, so the turn may be signed. */
  isFinal: v.boolean(),
  /** The server has received the turn, and so can open it. */
  isTold: v.boolean(),
});

const arenaSchema = v.object({
  /** The chain's time at the Arena's first deal. */
  startsAt: v.number(),
  /** Each round's deal seed, saved once it has been verified against the beacon's public key. */
  dealSeeds: v.record(v.string(), hexSchema),
  turns: v.array(turnSchema),
});

export type SavedTurn = v.InferOutput<typeof turnSchema>;
export type SavedArena = v.InferOutput<typeof arenaSchema>;

/** What this device has seen and played of each Arena, by its deployment and id. */
export const arenas = saved(
  'arenas',
  v.object({ version: v.literal(1), all: v.record(v.string(), arenaSchema) }),
  { version: 1, all: {} },
);

/** Changes one Arena, and drops those that ended long before the chain's time `now`. */
export function changeArena(
  name: string,
  startsAt: number,
  now: number,
  change: (arena: SavedArena) => Partial<SavedArena>,
): void {
  arenas.update(({ all }) => {
    const arena = all[name] ?? { startsAt, dealSeeds: {}, turns: [] };
    const kept = Object.entries(all).filter(
      ([, other]) =>
        other.startsAt > now - KEEP_SECONDS[other.turns.length > 0 ? 'played' : 'watched'],
    );
    return {
      version: 1,
      all: { ...Object.fromEntries(kept), [name]: { ...arena, ...change(arena) } },
    };
  });
}
