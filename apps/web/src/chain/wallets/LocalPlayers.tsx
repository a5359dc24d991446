import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { Loaded } from '../reading/Loaded.tsx';
import { useRead } from '../reading/useRead.ts';
import { chooseLocalPlayer, listLocalPlayers } from './localWallet.ts';
import { usePlayer } from './player.ts';

/** Picks which of the local chain's funded players this tab is. */
export function LocalPlayers({ onChosen }: { onChosen?(): void }): ReactNode {
  const address = usePlayer();
  const players = useRead(['local players'], listLocalPlayers);

  function choose(player: Address): void {
    chooseLocalPlayer(player);
    onChosen?.();
  }

  return (
    <>
      <p className="text-sm text-muted">{t('Funded players on your local chain')}</p>
      <Loaded query={players}>
        {(all) => (
          <div className="grid grid-cols-2 gap-3">
            {all.map((player, index) => (
              <Button
                key={player}
                look={player === address ? 'primary' : 'secondary'}
                aria-pressed={player === address}
                onClick={() => choose(player)}
              >
                {t('Player {number}', { number: index + 1 })}
              </Button>
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}
