import { closedRoundsAt, getArena, type Arena } from '@blokaz/sdk';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { createDealer, type Dealer, type DealerState } from './dealer.ts';
import { arenas } from './savedArenas.ts';
import type { DealSeeds } from './script.ts';
import { countKnown, rank, readShow, type Place, type Show } from './show.ts';

const NO_SEEDS: DealSeeds = {};
/** The server pushes each closed round. In case a push is lost, the page polls this often until it has caught up. */
const CATCH_UP_MS = 1500;

export interface Showing extends DealerState {
  dealer: Dealer;
  dealSeeds: DealSeeds;
  show?: Show;
  /** How many rounds `places` covers. `placesBefore` is the standings one round earlier. */
  known: number;
  places: Place[];
  placesBefore: Place[];
}

/** Tracks an Arena's clock, deals and standings. Give the component a `key`, so that it remounts for another Arena. */
export function useShow(arena: Arena): Showing {
  const blokaz = useBlokaz();
  const [dealer] = useState(() => createDealer(blokaz, arena));
  useEffect(() => dealer.run(), [dealer]);
  const state = useStore(dealer.store);
  const dealSeeds = useSaved(arenas).all[dealer.name]?.dealSeeds ?? NO_SEEDS;
  const id = arena.tournamentId;
  const { data: show } = useRead(['show', id], () => readShow(blokaz, dealer), {
    isLive: true,
    watch: [`arena:${id}`, `tournament:${id}`],
    refetchInterval: ({ state: { data } }) =>
      Boolean(blokaz.server) &&
      (data?.closed ?? 0) < Math.min(state.round ?? 0, closedRoundsAt(arena, dealer.clock.now())) &&
      CATCH_UP_MS * (data?.isFromChain ? 4 : 1),
  });
  const known = show ? countKnown(show, dealSeeds) : 0;
  const [places, placesBefore] = useMemo(
    () =>
      [known, known - 1].map((rounds) =>
        show && rounds >= 0 ? rank(show, dealSeeds, rounds) : [],
      ),
    [show, dealSeeds, known],
  );
  return { ...state, dealer, dealSeeds, show, known, places: places!, placesBefore: placesBefore! };
}

/** Gives its children the tournament's Arena. */
export function WithArena({
  id,
  children,
}: {
  id: bigint;
  children(arena: Arena): ReactNode;
}): ReactNode {
  const query = useRead(['arena', id], (blokaz) => getArena(blokaz, id), { staleTime: Infinity });
  return (
    <Loaded query={query}>
      {(arena) =>
        arena ? children(arena) : <Note>{t('This tournament is not played together.')}</Note>
      }
    </Loaded>
  );
}
