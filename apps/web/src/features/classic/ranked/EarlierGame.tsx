import type { ReactNode } from 'react';
import type { Address } from 'viem';
import type { RunSlot } from '../../../game/runs/machine.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { t } from '../../../platform/words.ts';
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
      results={{ label: t('Leaderboard'), href: '/leaderboard' }}
      onward={<Button onClick={onStart}>{t('Start ranked game')}</Button>}
      frame={() => ({ title: t('Classic'), status: t('Ranked game') })}
    />
  );
}
