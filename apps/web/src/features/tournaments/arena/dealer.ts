// Keeps an Arena's time, and fetches each round's deal as it comes. It serves players and spectators alike.
import * as sdk from '@blokaz/sdk';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { deploymentOf } from '../../../chain/reading/connection.ts';
import { toHex32 } from '../../../platform/storage/hex.ts';
import { arenas, changeArena, type SavedArena } from './savedArenas.ts';

export const TICK_MS = 100;
/** Reading the chain this often, for just over a block, finds when its seconds turn. */
const SYNC = { reads: 6, apartMs: 210, everyMs: 60_000 };
/** In seconds: how early a deal is asked for, and when it counts as late. */
const DEAL = { early: 0.3, late: 2.5 };

export interface DealerState {
  /** As `roundAt` gives it. It is missing until the chain's time is known. */
  round?: number;
  /** The round in play has not been dealt, and should have been. */
  isLate: boolean;
}

export interface Dealer {
  arena: sdk.Arena;
  /** Its name in the `arenas` store. */
  name: string;
  clock: sdk.ChainClock;
  store: StoreApi<DealerState>;
  save(change: (saved: SavedArena) => Partial<SavedArena>): void;
  /** Runs until the function that it returns is called. */
  run(): () => void;
}

export const arenaName = (blokaz: sdk.Blokaz, id: bigint): string =>
  `${deploymentOf(blokaz)}:${id}`;

export function createDealer(blokaz: sdk.Blokaz, arena: sdk.Arena): Dealer {
  const name = arenaName(blokaz, arena.tournamentId);
  const clock = sdk.createChainClock();
  const store = createStore<DealerState>(() => ({ isLate: false }));
  const save: Dealer['save'] = (change) =>
    changeArena(name, arena.firstDealAt, clock.now(), change);
  const fetching = new Set<number>();
  /** The time before which no earlier round is asked for again, after one did not come. */
  let restUntil = -Infinity;

  async function sync(): Promise<void> {
    const isOver = store.getState().round === arena.rounds;
    for (let read = 0; read < (isOver ? 0 : SYNC.reads); read++) {
      await sdk.getChainTime(blokaz).then(clock.observe, () => undefined);
      await new Promise((resolve) => setTimeout(resolve, SYNC.apartMs));
    }
  }

  function fetchDeal(round: number): void {
    fetching.add(round);
    void sdk
      .fetchDeal(blokaz, arena, round)
      .then(
        ({ dealSeed }) =>
          save(({ dealSeeds }) => ({ dealSeeds: { ...dealSeeds, [round]: toHex32(dealSeed) } })),
        () => (restUntil = clock.now() + 2),
      )
      .finally(() => fetching.delete(round));
  }

  function tick(now: number): void {
    const known = arenas.store.getState().value.all[name]?.dealSeeds ?? {};
    const round = sdk.roundAt(arena, now);
    const coming = sdk.roundAt(arena, now + DEAL.early);
    const isPlaying = round >= 0 && round < arena.rounds;
    // The newest comes first, and then the earlier ones, one at a time.
    const missing = [...Array(Math.min(coming + 1, arena.rounds)).keys()].filter(
      (dealt) => !known[dealt],
    );
    if (missing.includes(coming) && !fetching.has(coming) && now > restUntil - 1.5)
      fetchDeal(coming);
    else if (missing.length > 0 && fetching.size === 0 && now > restUntil) fetchDeal(missing[0]!);
    const isLate =
      isPlaying && !known[round] && now > sdk.roundTimesOf(arena, round).dealAt + DEAL.late;
    const before = store.getState();
    if (before.round !== round || before.isLate !== isLate) store.setState({ round, isLate });
  }

  return {
    arena,
    name,
    clock,
    store,
    save,
    run() {
      const life = new AbortController();
      // A device that has slept may not have counted that time.
      document.addEventListener('visibilitychange', () => void sync(), { signal: life.signal });
      sdk.loadBeaconCheck().catch(console.warn);
      void sync();
      const timers = [
        setInterval(() => void sync(), SYNC.everyMs),
        setInterval(() => clock.now() > 0 && tick(clock.now()), TICK_MS),
      ];
      return () => (life.abort(), timers.forEach(clearInterval));
    },
  };
}
