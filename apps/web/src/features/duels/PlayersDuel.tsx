import { cancelDuel, duelStageOf, resignDuel, type Duel, type Token } from '@blokaz/sdk';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { zeroHash } from 'viem';
import { assignKey } from '../../chain/keys/playKeys.ts';
import { DUEL_KEY_RISK, duelKeyPurpose } from '../../chain/keys/purposes.ts';
import { usePlayKey } from '../../chain/keys/usePlayKey.ts';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';
import { PlayKeyOffer } from '../../chain/seats/PlayKeyOffer.tsx';
import { ActionButton } from '../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../chain/sending/ActionNote.tsx';
import { useSponsor } from '../../chain/sending/useSponsor.ts';
import { useSession } from '../../chain/wallets/player.ts';
import { useGuest } from '../../chain/wallets/useGuest.ts';
import { formatDuration } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { LazyOffer } from '../notifications/LazyOffer.tsx';
import { useLooking } from '../notifications/useLooking.ts';
import { Battle } from './Battle.tsx';
import { FLEET_BLOCKS } from './cells.ts';
import { syncFleet } from './fleetBackup.ts';
import { RecoveryCode, RecoveryForm } from './Recovery.tsx';
import { hiddenFleets } from './savedFleets.ts';
import { seaOfSide } from './seas.ts';
import { Settle } from './Settle.tsx';
import { useShot } from './useShot.ts';
import { STAGES } from './words.ts';

const HURRY_SECONDS = 20;

function Clock({ secondsLeft }: { secondsLeft: number }): ReactNode {
  return (
    <span
      role="timer"
      className={secondsLeft <= HURRY_SECONDS ? 'font-semibold text-amber-300' : 'text-muted'}
    >
      {t('{duration} left', { duration: formatDuration(secondsLeft) })}
    </span>
  );
}

/** The button for leaving a duel: it calls the duel off before the first shot, and resigns after it. */
function WayOut({ duel: { id: duelId, sides } }: { duel: Duel }): ReactNode {
  const [label, leave, confirm] =
    sides[0].shots.length > 0
      ? [
          t('Resign'),
          resignDuel,
          {
            title: t('Resign this duel?'),
            warning: t('You lose, and your opponent takes any stakes.'),
          },
        ]
      : [
          t('Call it off'),
          cancelDuel,
          {
            title: t('Call off this duel?'),
            warning: t(
              'Any stakes go back. If the first shot lands before this does, the duel goes on.',
            ),
          },
        ];
  return (
    <ActionButton
      name={`leave:${duelId}`}
      look="quiet"
      fees={{ entry: { duelId } }}
      confirm={confirm}
      action={(blokaz, wallet, options) => leave(blokaz, wallet, { duelId, ...options })}
    >
      {label}
    </ActionButton>
  );
}

/** A duel as one of its two players sees it. */
export function PlayersDuel({
  duel,
  token,
  side,
  now,
}: {
  duel: Duel;
  token: Token;
  side: 0 | 1;
  now: number;
}): ReactNode {
  const { player, root } = duel.sides[side];
  const other = side === 0 ? 1 : 0;
  const stage = duelStageOf(duel, player, now);
  const hidden = useSaved(hiddenFleets).byRoot[root];
  const canFundKeys = useSession().player!.kind !== 'guest';
  const blokaz = useBlokaz();
  const guest = useGuest();
  const purpose = duelKeyPurpose(blokaz, duel, player);
  useEffect(() => assignKey(blokaz, root, purpose));
  const sponsor = useSponsor({ entry: purpose.entry });
  const { wallet: keyWallet, isLoading } = usePlayKey(player, purpose.scope);
  const [isKeyLow, setKeyLow] = useState(false);
  const key = isKeyLow ? undefined : keyWallet;
  const shot = useShot(duel, side, hidden, key);
  const [blamed, setBlamed] = useState(shot.errand);
  if (key && shot.errand !== blamed && shot.errand?.error?.code === 'no-funds') {
    setBlamed(shot.errand);
    setKeyLow(true);
  }

  const own = seaOfSide(duel, side, hidden?.fleet);
  const enemy = seaOfSide(duel, other);
  const isPlaying = stage === 'my-turn' || stage === 'their-turn';
  useLooking(player, duel.id, isPlaying || stage === 'waiting' || stage === 'reveal');
  const canMove = stage === 'my-turn' && hidden !== undefined && !isLoading;
  const isSunk = stage === 'my-turn' && own.hits.length === FLEET_BLOCKS;
  // Confirming the last hit involves no choice, so a play key sends it automatically.
  const concede = useEffectEvent(() => shot.fire());
  const mayConcede = isSunk && key !== undefined;
  useEffect(() => {
    if (mayConcede) concede();
  }, [mayConcede]);

  const aimedAt = stage === 'my-turn' ? shot.aimedAt : undefined;
  const needsFleet =
    isPlaying || ['waiting', 'reveal', 'their-reveal', 'take-back'].includes(stage);
  const settle = (
    <Settle duel={duel} token={token} side={side} stage={stage} now={now} hidden={hidden} />
  );
  const backup = useRead(
    ['fleet backup', root, Boolean(hidden)],
    (chain) => syncFleet(chain, guest!, root),
    {
      enabled: Boolean(guest && needsFleet),
      staleTime: 'static',
    },
  );
  const recovery = needsFleet && !hidden && !backup.isLoading && <RecoveryForm root={root} />;
  const isRefused = shot.errand?.stage === 'refused';
  const status =
    shot.errand?.stage === 'unsure' ? (
      <Note tone="warning">
        {t('Your move has not arrived. Confirm it in your wallet, or make it again.')}
      </Note>
    ) : (
      (!key || isRefused || shot.errand?.stage === 'failed') && <ActionNote of={shot} />
    );
  const isTopUp = isKeyLow || (isRefused && key !== undefined);
  const offersKey = isTopUp ? canFundKeys : !key && (canFundKeys || sponsor.pays);

  return (
    <>
      {duel.sides[1].root === zeroHash ? (
        <>
          {recovery && <Card>{recovery}</Card>}
          <Card title={STAGES[stage]}>{settle}</Card>
        </>
      ) : (
        <Battle
          own={own}
          enemy={{ ...enemy, latest: enemy.latest ?? aimedAt }}
          names={{
            own: <PlayerName address={player} />,
            enemy: <PlayerName address={duel.sides[other].player} />,
          }}
          headline={
            isSunk
              ? t('Your fleet is sunk')
              : aimedAt !== undefined && !shot.canFire
                ? t('Firing…')
                : STAGES[stage]
          }
          clock={isPlaying && !isSunk && <Clock secondsLeft={duel.deadline - now} />}
          onFire={canMove && shot.canFire && !isSunk ? shot.fire : undefined}
          status={stage === 'my-turn' && status}
        >
          {recovery}
          {isSunk && (
            <Button busy={!shot.canFire} onClick={() => shot.fire()}>
              {t('Confirm the last hit')}
            </Button>
          )}
          {settle}
        </Battle>
      )}
      {(isPlaying || stage === 'waiting') && <LazyOffer kind="turn" />}
      {(isPlaying || stage === 'waiting') && offersKey && !isLoading && !sponsor.isLoading && (
        <Card title={t('Skip the wallet prompts')}>
          <PlayKeyOffer
            purpose={purpose}
            isTopUp={isTopUp}
            isSponsored={sponsor.pays}
            onDone={() => setKeyLow(false)}
          />
          {duel.stake > 0n && <p className="text-xs text-muted">{DUEL_KEY_RISK}</p>}
        </Card>
      )}
      {needsFleet && hidden && <RecoveryCode hidden={hidden} />}
      {isPlaying && <WayOut duel={duel} />}
    </>
  );
}
