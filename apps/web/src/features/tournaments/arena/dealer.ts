// Keeps an Arena's clock, and fetches each round's deal when it is published. Players and spectators both use it.
import * as sdk from '@blokaz/sdk';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { deploymentOf } from '../../../chain/reading/connection.ts';
import { toHex32 } from '../../../platform/storage/hex.ts';
import { arenas, changeArena, type SavedArena } from './savedArenas.ts';

export const TICK_MS = 100;
/** To sync the clock, read the chain's time several times over about one block, to find when its second changes. */
const SYNC = { reads: 6, apartMs: 210, everyMs: 60_000 };
/** In seconds: how long before a round its deal is first requested, and how long after it the deal counts as late. */
const DEAL = { early: 0.3, late: 2.5 };

export interface DealerState {
  /** The current round, from the SDK's `roundAt`. Undefined until the chain's time is known. */
  round?: number;
  /** The current round's deal is overdue. */
  isLate: boolean;
}

export interface Dealer {
  arena: sdk.Arena;
  /** The Arena's key in the `arenas` store. */
  name: string;
  clock: sdk.ChainClock;
  store: StoreApi<DealerState>;
  save(change: (saved: SavedArena) => Partial<SavedArena>): void;
  /** Starts the clock and the fetching. Returns a function that stops them. */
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
  /** After a failed fetch, earlier rounds are not retried until this time. The newest round is retried sooner. */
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
    // Fetch the newest round's deal first, and then any earlier ones that are missing, one at a time.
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
      // A device's timer may stop while it sleeps, so sync the clock again.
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
