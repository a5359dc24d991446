import type { LedgerName } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { usePaused } from '../../../chain/reading/usePaused.ts';
import { Card } from '../../../platform/ui/Page.tsx';
import { Power } from './Power.tsx';

/** Pauses and unpauses the contracts. It needs only the chain, so it works while the server is down. */
export function Pause(): ReactNode {
  const isPaused = { BlokzGame: usePaused('BlokzGame'), BlokzDuel: usePaused('BlokzDuel') };
  const ledgers = Object.keys(isPaused) as LedgerName[];
  const paused = ledgers.filter((ledger) => isPaused[ledger]);
  const running = ledgers.filter((ledger) => !isPaused[ledger]);
  return (
    <Card
      title={
        ['Blokaz is running', `Only ${paused[0]} is paused`, 'Blokaz is paused'][paused.length]
      }
    >
      {running.length > 0 && (
        <Power
          name="pause"
          changes={running.map((ledger) => ({ name: 'pause', ledger }))}
          warning="Nothing new can start, and no money can come in. Free entries, games under way and claims still work. A sponsored tournament with a fee is refunded if its joining closes meanwhile. Only the owner can unpause. Your wallet may ask once for each contract."
        >
          Pause everything
        </Power>
      )}
      {paused.length > 0 && (
        <Power
          name="unpause"
          changes={paused.map((ledger) => ({ name: 'unpause', ledger }))}
          warning="Games, entries and stakes can start again."
        >
          Unpause
        </Power>
      )}
    </Card>
  );
}
