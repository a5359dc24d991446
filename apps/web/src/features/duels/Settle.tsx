import {
  cancelDuel,
  claim,
  claimWin,
  getCredit,
  readPastLag,
  type Duel,
  type DuelStage,
  type HiddenFleet,
  type Token,
} from '@blokaz/sdk';
import { HandCoins, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { formatAmount } from '../../chain/money/tokens.tsx';
import { Winnings } from '../../chain/money/Winnings.tsx';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { ActionButton } from '../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../chain/sending/ActionNote.tsx';
import { useErrand, type Act } from '../../chain/sending/useErrand.ts';
import { formatDuration, formatMoment } from '../../platform/format.ts';
import { rich } from '../../platform/rich.tsx';
import { linkTo, share } from '../../platform/sharing/share.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Loading, Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { MintButton } from '../trophies/MintButton.tsx';
import { Rematch } from './Rematch.tsx';

const ENDINGS = {
  'fleet-sunk': t('All ten blocks were found.'),
  'fleet-short': t('A fleet turned out to have fewer than ten blocks.'),
  resigned: t('It ended with a resignation.'),
  'timed-out': t('The clock ran out.'),
  forfeited: t('The first winner never revealed a fleet.'),
};

const LAPSES: Partial<Record<DuelStage, string>> = {
  unjoined: t('Nobody joined in time.'),
  unstarted: t('The first shot did not come in time, so nobody wins or loses.'),
};

interface SettleProps {
  duel: Duel;
  token: Token;
  side: 0 | 1;
  stage: DuelStage;
  now: number;
  hidden?: HiddenFleet;
}

function describeReveal({ duel: { deadline, stake, isLoserRepaid }, now }: SettleProps): string {
  if (stake === 0n) return t('Reveal your fleet to show that it was a legal one.');
  if (isLoserRepaid)
    return t(
      'Your opponent has taken their stake back, since a week passed with no reveal. The win and your own stake still wait for you.',
    );
  return now > deadline
    ? t('A week has passed, so your opponent can take their stake back until you reveal.')
    : t(
        'Reveal by {date} to be sure of both stakes. After that your opponent can take theirs back.',
        { date: formatMoment(deadline) },
      );
}

/** What a player can do about the stakes, before the first shot and after the last. */
export function Settle(props: SettleProps): ReactNode {
  const { duel, token, side, stage, hidden } = props;
  const { id: duelId, stake, deadline, ending, moveSeconds, sides } = duel;
  const { player } = sides[side];
  const name = `settle:${duelId}`;
  const fees = { entry: { duelId }, isUpkeep: true } as const;
  const settling = useErrand(name);
  const revealing = useErrand(`reveal:${duelId}`).errand?.stage;
  const pot = duel.isLoserRepaid ? stake : 2n * stake;
  const how = ending && ENDINGS[ending];

  /** Wraps an action that releases the stakes, so that it then claims them too. */
  const thenCollect =
    (free: Act): Act =>
    async (blokaz, wallet, options) => {
      await free(blokaz, wallet, options);
      if (stake === 0n) return;
      const purse = { ledger: 'BlokzDuel', token: token.address } as const;
      await readPastLag(
        blokaz,
        () => getCredit(blokaz, { ...purse, player }),
        (credit) => credit === 0n,
      );
      await claim(blokaz, wallet, { ...purse, settle: [], ...options });
    };
  const callOff = thenCollect((blokaz, wallet, options) =>
    cancelDuel(blokaz, wallet, { duelId, ...options }),
  );
  const reveal = thenCollect((blokaz, wallet, options) =>
    claimWin(blokaz, wallet, { ...hidden!, duelId, ...options }),
  );
  const revealButton = (words: string): ReactNode => (
    <ActionButton
      name={name}
      fees={fees}
      look="primary"
      icon={HandCoins}
      disabled={!hidden}
      action={reveal}
    >
      {words}
    </ActionButton>
  );

  switch (stage) {
    case 'waiting':
      return (
        <>
          <p className="text-muted">
            {sides[1].player === zeroAddress
              ? t('Anyone can join, until {date}.', { date: formatMoment(deadline) })
              : rich('Only {name} can join, until {date}.', {
                  name: (
                    <span className="text-white">
                      <PlayerName address={sides[1].player} />
                    </span>
                  ),
                  date: formatMoment(deadline),
                })}{' '}
            {t('You then fire first, and each move has {duration}.', {
              duration: formatDuration(moveSeconds),
            })}
          </p>
          <Button
            look="primary"
            icon={Share2}
            onClick={() =>
              void share(
                stake > 0n
                  ? t('I have hidden my fleet, with {amount} on it. Can you find it first?', {
                      amount: formatAmount(stake, token),
                    })
                  : t('I have hidden my fleet. Can you find it first?'),
                linkTo(`/d/${duelId}`),
              )
            }
          >
            {t('Share the challenge')}
          </Button>
          <ActionButton name={name} fees={fees} action={callOff}>
            {t('Call it off')}
          </ActionButton>
        </>
      );
    case 'unjoined':
    case 'unstarted':
      return (
        <>
          <Note>{LAPSES[stage]}</Note>
          <ActionButton name={name} fees={fees} look="primary" action={callOff}>
            {stake > 0n ? t('Take back your stake') : t('Close the duel')}
          </ActionButton>
        </>
      );
    case 'reveal':
      // This device reveals the fleet automatically. The button is for when that fails.
      if (revealing && ['preparing', 'sent', 'done'].includes(revealing))
        return <Loading>{t('Revealing your fleet…')}</Loading>;
      return (
        <>
          <Note tone="warning">{`${how} ${describeReveal(props)}`}</Note>
          {revealButton(
            stake > 0n
              ? t('Reveal and claim {amount}', { amount: formatAmount(pot, token) })
              : t('Reveal and take the win'),
          )}
        </>
      );
    case 'their-reveal':
      return (
        <>
          <Note>
            {how}{' '}
            {t(
              'If your opponent shows no legal fleet by {date}, you can take your own stake back.',
              { date: formatMoment(deadline) },
            )}
          </Note>
          <Rematch {...props} />
        </>
      );
    case 'take-back':
      return (
        <>
          <Note>
            {t(
              'Your opponent has shown no legal fleet for a week. Until they do, you can reveal yours and take your own stake back.',
            )}
          </Note>
          {revealButton(t('Reveal and take back {amount}', { amount: formatAmount(stake, token) }))}
        </>
      );
    case 'won':
    case 'repaid':
    case 'refunded':
      return (
        <>
          <Note>{stage === 'refunded' ? t('Nobody won, and any stakes go back.') : how}</Note>
          <ActionNote of={settling} />
          {!settling.isUnderWay && (
            <Winnings
              player={player}
              token={token}
              ledger="BlokzDuel"
              what={stage === 'won' && pot > stake ? 'pot' : 'stake'}
              amount={stage === 'won' ? pot : stake}
            />
          )}
          {stage === 'won' && <MintButton contest={{ kind: 'duel', id: duelId }} />}
          <Rematch {...props} />
        </>
      );
    case 'lost':
      return (
        <>
          <Note>
            {how}{' '}
            {stake > 0n &&
              t('The pot of {amount} went to your opponent.', {
                amount: formatAmount(2n * stake, token),
              })}
          </Note>
          <Rematch {...props} />
        </>
      );
    default:
      return null;
  }
}
