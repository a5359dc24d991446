import { canPlaceAny, GameSession, type Move } from '@blokaz/engine';
import { canPayFees, playKeyScope, roundTimesOf, type Wallet } from '@blokaz/sdk';
import { useEffect, useState } from 'react';
import type { Address } from 'viem';
import { useStore } from 'zustand';
import { usePlayKey } from '../../../chain/keys/usePlayKey.ts';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { useErrands } from '../../../chain/sending/useErrand.ts';
import { createFollower, type GameState } from '../../../game/play/state.ts';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { createArenaDriver, SEAL_GAS } from './arenaDriver.ts';
import { TICK_MS } from './dealer.ts';
import { ownTurnsOf, type OwnTurn } from './ownGame.ts';
import { arenas } from './savedArenas.ts';
import { toScript } from './script.ts';
import { useClock } from './TurnTimer.tsx';
import type { Showing } from './useShow.tsx';

export interface Seat {
  game: GameState;
  turns: OwnTurn[];
  onMove(move: Move): void;
  /** The play key or guest that signs the turns. Without one, this device cannot play. */
  key?: Wallet;
  isKeyLoading: boolean;
  /** The key has enough CELO to seal a turn without the server. */
  canPay?: boolean;
}

/** Whether any piece still fits once this move is made. */
function canGoOn({ grid, tray }: GameState, { pieceIndex, row, col }: Move): boolean {
  const piece = tray[pieceIndex]!;
  const session = new GameSession(0n, { startGrid: grid, trios: () => [piece, piece, piece] });
  session.placePiece(0, row, col);
  return canPlaceAny(session.grid, tray.with(pieceIndex, null));
}

/** An entrant's own game. */
export function useSeat({ dealer, dealSeeds, show, round = -1 }: Showing, player: Address): Seat {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const { arena } = dealer;
  const [driver] = useState(() => createArenaDriver({ blokaz, errands, player }, dealer));
  const { wallet: key, isLoading } = usePlayKey(
    player,
    playKeyScope(blokaz.addresses.BlokzGame, arena.tournamentId),
  );
  const address = key?.account.address;
  const { data: canPay } = useRead(
    ['can seal', address, round],
    (chain) => canPayFees(chain, address!, SEAL_GAS),
    {
      enabled: address !== undefined,
      placeholderData: (before) => before,
    },
  );
  useEffect(() => {
    const timer = setInterval(
      () => dealer.clock.now() > 0 && driver.tick(dealer.clock.now(), key, canPay ?? false),
      TICK_MS,
    );
    return () => clearInterval(timer);
  }, [dealer, driver, key, canPay]);

  const turns = ownTurnsOf({
    ...useStore(driver.store),
    arena,
    round,
    saved: (useSaved(arenas).all[dealer.name]?.turns ?? []).filter(
      (turn) => turn.player === player,
    ),
    shown: show?.isFromChain
      ? undefined
      : show?.entrants.find((entrant) => entrant.player === player)?.turns,
    isTimeUp: useClock(dealer, (now) => now >= roundTimesOf(arena, round).playBy),
  });
  const isOpen = turns[round]?.status === 'open';
  const script = toScript(
    dealSeeds,
    turns.map(({ moves }) => moves),
    isOpen,
  );
  const [follow] = useState(createFollower);
  const game = follow(script);
  return {
    game,
    turns,
    key,
    canPay,
    isKeyLoading: isLoading,
    onMove(move) {
      if (isOpen) driver.play(round, [...script.lastMoves, move], !canGoOn(game, move));
    },
  };
}
