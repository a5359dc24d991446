import { isBanned } from '@blokaz/sdk';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Address, Hex } from 'viem';
import { Link } from 'wouter';
import { lazyScreen } from '../../../chain/lazyScreen.tsx';
import { PAUSED, usePaused } from '../../../chain/reading/usePaused.ts';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { ErrandButton } from '../../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../../chain/sending/ActionNote.tsx';
import { useErrand } from '../../../chain/sending/useErrand.ts';
import { useSponsor } from '../../../chain/sending/useSponsor.ts';
import { ConnectButton } from '../../../chain/wallets/ConnectButton.tsx';
import { useSession } from '../../../chain/wallets/player.ts';
import { recordedSlot } from '../../../game/runs/driver.ts';
import { Undealt } from '../../../game/screen/Undealt.tsx';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { classicSlot } from '../slot.ts';
import { commit } from './commit.ts';
import { changeCommitment, commitment } from './commitment.ts';
import { wantsStart } from './wantsStart.ts';

const EarlierGame = lazyScreen(async () => (await import('./EarlierGame.tsx')).EarlierGame);

const START = t('Start ranked game');

function Pitch({ cost }: { cost?: string }): ReactNode {
  const run = useSaved(classicSlot());
  return (
    <div className="grid gap-1 text-sm text-muted">
      <h2 className="text-xl font-semibold text-white">{t('Play for the leaderboard')}</h2>
      <p>
        {t(
          'Once you start, your Classic games are public, and your best goes on the weekly board. You can turn that off in Settings.',
        )}{' '}
        {cost}
      </p>
      {run?.status === 'playing' && run.moves !== '' && (
        <p>
          {t('Starting ends your game in play.')}{' '}
          <Link href="/" className="link">
            {t('Finish it first')}
          </Link>
        </p>
      )}
    </div>
  );
}

function useCost(): string | undefined {
  const { server } = useBlokaz();
  const sponsor = useSponsor();
  const { kind } = useSession().player!;
  if (kind === 'guest' || sponsor.isLoading || commitment.get()?.salt) return undefined;
  if (!server) return t('Starting costs a small network fee, and so does submitting a best.');
  return sponsor.pays && kind !== 'minipay'
    ? t('Confirm once in your wallet.')
    : t('Starting costs a small network fee, once.');
}

function Start({ player }: { player: Address }): ReactNode {
  const isPaused = usePaused('BlokzGame');
  const banned = useRead(['banned', player], (blokaz) => isBanned(blokaz, player));
  const isGuest = useSession().player!.kind === 'guest';
  // An errand that was resumed after a reload ends here, and not in `commit`.
  const starting = useErrand<{ salt: Hex }>('commit', ({ salt }) => changeCommitment({ salt }));
  const start = (): void =>
    commitment.get()?.salt ? changeCommitment({ isOn: true }) : starting.run(START, commit);
  const startIfWanted = useEffectEvent(() => wantsStart.getState() && start());
  useEffect(() => {
    startIfWanted();
    wantsStart.setState(false, true);
  }, []);

  return (
    <>
      <Pitch cost={useCost()} />
      {banned.data && (
        <Note tone="warning">{t('This account is banned from the leaderboard.')}</Note>
      )}
      <ActionNote of={starting} />
      {isPaused && !starting.isUnderWay ? (
        <Note tone="warning">{PAUSED}</Note>
      ) : (
        <ErrandButton of={starting} look="primary" onPress={start}>
          {START}
        </ErrandButton>
      )}
      {isGuest && !starting.isUnderWay && <ConnectButton look="quiet" />}
    </>
  );
}

function PlayersStart({ player }: { player: Address }): ReactNode {
  const slot = recordedSlot(useBlokaz(), player);
  const [hasEarlier, setHasEarlier] = useState(
    ['playing', 'finished'].includes(slot.get()?.status ?? ''),
  );
  function goOn(): void {
    wantsStart.setState(true, true);
    setHasEarlier(false);
  }
  if (hasEarlier) return <EarlierGame slot={slot} player={player} onStart={goOn} />;
  return (
    <Undealt title={t('Classic')}>
      <Start player={player} />
    </Undealt>
  );
}

/** What `/ranked` shows until the player's games are ranked. */
export function StartScreen(): ReactNode {
  const { player, isFinding } = useSession();
  // A guest may be admitted a moment before the wallet that was used last is found.
  if (player && !(isFinding && player.kind === 'guest'))
    return <PlayersStart key={player.address} player={player.address} />;
  return (
    <Undealt title={t('Classic')}>
      <Pitch />
      <ConnectButton />
    </Undealt>
  );
}
