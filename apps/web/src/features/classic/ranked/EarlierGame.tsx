import type { ReactNode } from 'react';
import type { Address } from 'viem';
import type { RunSlot } from '../../../game/runs/machine.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { ProvedGame } from '../../proved/ProvedGame.tsx';

interface EarlierGameProps {
  slot: RunSlot;
  player: Address;
  onStart(): void;
}

/** A ranked game that a transaction of its own started, as every one did in earlier releases. */
export function EarlierGame({ slot, player, onStart }: EarlierGameProps): ReactNode {
  return (
    <ProvedGame
      slot={slot}
      player={player}
      startLabel=""
      intro={null}
      results={{ label: 'Leaderboard', href: '/leaderboard' }}
      onward={<Button onClick={onStart}>Start ranked game</Button>}
      frame={() => ({ title: 'Classic', status: 'Ranked game' })}
    />
  );
}
