import { cancelDuel, fireShot, resignDuel, type Duel, type Token } from '@blokaz/sdk';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { zeroHash } from 'viem';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { blokaz } from '../../network/network.ts';
import { PlayerName } from '../../player/PlayerName.tsx';
import { PlayKeyOffer } from '../../keys/PlayKeyOffer.tsx';
import { CAN_FUND_KEYS, useGasReturn, usePlayKey } from '../../keys/playKeys.ts';
import { TransactionNote } from '../../sending/ActionNote.tsx';
import { useTransaction } from '../../sending/useAction.ts';
import { hiddenFleets } from '../../stores/fleets.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { Button } from '../../ui/Button.tsx';
import { formatDuration } from '@blokaz/look';
import { Card } from '../../ui/Page.tsx';
import { Battle } from './Battle.tsx';
import { FLEET_BLOCKS } from './cells.ts';
import { duelKeyPurpose, KEY_RISK } from './duelKey.ts';
import { RecoveryCode, RecoveryForm } from './Recovery.tsx';
import { seaOfSide } from './seas.ts';
import { Settle } from './Settle.tsx';
import { stageOf, STAGES } from './stage.ts';

const HURRY_SECONDS = 20;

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
  const stage = stageOf(duel, player, now);
  const hidden = useSaved(hiddenFleets).byRoot[root];
  const purpose = duelKeyPurpose(duel, player);
  const { key, wallet: keyWallet, isLoading } = usePlayKey(player, purpose.scope);
  const [isKeyLow, setKeyLow] = useState(false);
  const [aimedAt, setAimedAt] = useState<number>();
  const usesKey = keyWallet !== undefined && !isKeyLow;
  const isPlaying = stage === 'my-turn' || stage === 'their-turn';
  useGasReturn(key, duel.status !== 'open' && duel.status !== 'playing');

  const shot = useTransaction(async (wallet, onSent, cell: number) => {
    setAimedAt(cell);
    await fireShot(blokaz, usesKey ? keyWallet : wallet, { ...hidden!, duel, cell, onSent }).catch(
      (error) => {
        if (usesKey && error.code === 'no-funds') setKeyLow(true);
        throw error;
      },
    );
  });

  const own = seaOfSide(duel, side, hidden?.fleet);
  const enemy = seaOfSide(duel, other);
  const canMove = stage === 'my-turn' && hidden !== undefined && !isLoading;
  // The last answer fires no shot, so a key sends it unasked.
  const isSunk = canMove && own.hits.length === FLEET_BLOCKS;
  const concede = useEffectEvent(() => shot.send(0));
  useEffect(() => {
    if (isSunk && usesKey) concede();
  }, [isSunk, usesKey]);

  const isFiring = shot.isBusy && stage === 'my-turn' && !isSunk;
  const secondsLeft = duel.deadline - now;
  const hasFired = duel.sides[0].shots.length > 0;
  const needsFleet =
    isPlaying || ['waiting', 'reveal', 'their-reveal', 'take-over'].includes(stage);
  const settle = <Settle {...{ duel, token, side, stage, hidden }} />;

  return (
    <>
      {needsFleet && !hidden && <RecoveryForm root={root} />}
      {duel.sides[1].root === zeroHash ? (
        <Card title={STAGES[stage]}>{settle}</Card>
      ) : (
        <Battle
          own={own}
          enemy={{
            ...enemy,
            latest: enemy.latest ?? (isFiring || shot.stage === 'done' ? aimedAt : undefined),
          }}
          names={{
            own: <PlayerName address={player} />,
            enemy: <PlayerName address={duel.sides[other].player} />,
          }}
          headline={isFiring ? 'Firing…' : STAGES[stage]}
          clock={
            isPlaying && (
              <span
                role="timer"
                className={
                  secondsLeft <= HURRY_SECONDS ? 'font-semibold text-amber-300' : 'text-muted'
                }
              >
                {formatDuration(secondsLeft)} left
              </span>
            )
          }
          onFire={canMove && !shot.isBusy && !isSunk ? shot.send : undefined}
        >
          {isPlaying && (!usesKey || shot.stage === 'failed') && <TransactionNote of={shot} />}
          {isSunk && (
            <Button busy={shot.isBusy} onClick={() => shot.send(0)}>
              Confirm the last hit
            </Button>
          )}
          {settle}
        </Battle>
      )}
      {(isPlaying || stage === 'waiting') && CAN_FUND_KEYS && !usesKey && !isLoading && (
        <Card title="Skip the wallet prompts">
          <PlayKeyOffer purpose={purpose} isTopUp={isKeyLow} onDone={() => setKeyLow(false)} />
          {duel.stake > 0n && <p className="text-xs text-muted">{KEY_RISK}</p>}
        </Card>
      )}
      {needsFleet && hidden && <RecoveryCode hidden={hidden} />}
      {isPlaying && hasFired && (
        <ActionButton
          look="quiet"
          confirm={{
            title: 'Resign this duel?',
            warning: 'You lose, and your opponent takes any stakes.',
          }}
          action={(wallet, onSent) => resignDuel(blokaz, wallet, { duelId: duel.id, onSent })}
        >
          Resign
        </ActionButton>
      )}
      {isPlaying && !hasFired && (
        <ActionButton
          look="quiet"
          confirm={{
            title: 'Call off this duel?',
            warning:
              'Any stakes go back. If the first shot lands before this does, the duel goes on.',
          }}
          action={(wallet, onSent) => cancelDuel(blokaz, wallet, { duelId: duel.id, onSent })}
        >
          Call it off
        </ActionButton>
      )}
    </>
  );
}
