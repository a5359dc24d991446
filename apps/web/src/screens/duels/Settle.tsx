import { formatDuration, formatMoment } from '@blokaz/look';
import { cancelDuel, claim, claimWin, DUEL_LIMITS, getCredit } from '@blokaz/sdk';
import type { Duel, DuelStage, HiddenFleet, Token } from '@blokaz/sdk';
import { HandCoins, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { Winnings } from '../../money/Winnings.tsx';
import { formatAmount } from '../../money/tokens.tsx';
import { believe } from '../../network/believe.ts';
import { PlayerName } from '../../player/PlayerName.tsx';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { ActionNote } from '../../sending/ActionNote.tsx';
import { useErrand, type Act } from '../../sending/useErrand.ts';
import { linkTo, share } from '../../share/share.ts';
import { MintButton } from '../../trophies/MintButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Note } from '../../ui/states.tsx';
import { Rematch } from './Rematch.tsx';

const ENDINGS = {
  'fleet-sunk': 'All ten blocks were found.',
  'fleet-short': 'A fleet turned out to have fewer than ten blocks.',
  resigned: 'It ended with a resignation.',
  'timed-out': 'The clock ran out.',
  forfeited: 'The first winner never revealed a fleet.',
};

const LAPSES: Partial<Record<DuelStage, string>> = {
  unjoined: 'Nobody joined in time.',
  unstarted: 'The first shot did not come in time, so nobody wins or loses.',
  unrevealed: 'Neither of you revealed a fleet in time, so nobody wins or loses.',
};

interface SettleProps {
  duel: Duel;
  token: Token;
  side: 0 | 1;
  stage: DuelStage;
  now: number;
  hidden?: HiddenFleet;
}

function describeReveal({ duel: { deadline, ending }, stage, now }: SettleProps): string {
  const race = `The first of you to reveal by ${formatMoment(deadline + DUEL_LIMITS.window)} wins.`;
  if (stage === 'take-over') return `Your opponent did not reveal in time. ${race}`;
  if (now > deadline)
    return `You did not reveal in time, so your opponent can take the win. ${race}`;
  return `${ending ? ENDINGS[ending] : ''} Reveal by ${formatMoment(deadline)}, or your opponent may take the win.`;
}

/** What a player can do about the stakes, before the first shot and after the last. */
export function Settle(props: SettleProps): ReactNode {
  const { duel, token, side, stage, hidden } = props;
  const { id: duelId, stake, deadline, ending, moveSeconds, sides } = duel;
  const { player } = sides[side];
  const name = `settle:${duelId}`;
  const fees = { entry: { duelId }, isUpkeep: true } as const;
  const settling = useErrand(name);
  const how = ending && ENDINGS[ending];

  /** Frees the stakes, and then has them paid out. */
  const thenCollect =
    (free: Act): Act =>
    async (blokaz, wallet, options) => {
      await free(blokaz, wallet, options);
      if (stake === 0n) return;
      const purse = { ledger: 'BlokzDuel', token: token.address } as const;
      await believe(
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

  switch (stage) {
    case 'waiting':
      return (
        <>
          <p className="text-muted">
            {sides[1].player === zeroAddress ? (
              'Anyone can join'
            ) : (
              <>
                Only{' '}
                <span className="text-white">
                  <PlayerName address={sides[1].player} />
                </span>{' '}
                can join
              </>
            )}
            {`, until ${formatMoment(deadline)}. You then fire first, and each move has ${formatDuration(moveSeconds)}.`}
          </p>
          <Button
            look="primary"
            icon={Share2}
            onClick={() =>
              void share(
                `I have hidden my fleet${stake > 0n ? `, with ${formatAmount(stake, token)} on it` : ''}. Can you find it first?`,
                linkTo(`/d/${duelId}`),
              )
            }
          >
            Share the challenge
          </Button>
          <ActionButton name={name} fees={fees} action={callOff}>
            Call it off
          </ActionButton>
        </>
      );
    case 'unjoined':
    case 'unstarted':
    case 'unrevealed':
      return (
        <>
          <Note>{LAPSES[stage]}</Note>
          <ActionButton name={name} fees={fees} look="primary" action={callOff}>
            {stake > 0n ? 'Take back your stake' : 'Close the duel'}
          </ActionButton>
        </>
      );
    case 'reveal':
    case 'take-over':
      return (
        <>
          <Note tone="warning">{describeReveal(props)}</Note>
          <ActionButton
            name={name}
            fees={fees}
            look="primary"
            icon={HandCoins}
            disabled={!hidden}
            action={reveal}
          >
            {stake > 0n
              ? `Reveal and claim ${formatAmount(2n * stake, token)}`
              : 'Reveal and take the win'}
          </ActionButton>
        </>
      );
    case 'their-reveal':
      return (
        <>
          <Note>
            {how} If your opponent shows no honest fleet by {formatMoment(deadline)}, you can take
            the win.
          </Note>
          <Rematch {...props} />
        </>
      );
    case 'won':
    case 'refunded':
      return (
        <>
          <Note>{stage === 'refunded' ? 'Nobody won, and any stakes go back.' : how}</Note>
          <ActionNote of={settling} />
          {!settling.isUnderWay && (
            <Winnings
              {...{ player, token }}
              ledger="BlokzDuel"
              what={stage === 'won' ? 'pot' : 'stake'}
              amount={stage === 'won' ? 2n * stake : stake}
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
            {stake > 0n && `The pot of ${formatAmount(2n * stake, token)} went to your opponent.`}
          </Note>
          <Rematch {...props} />
        </>
      );
    default:
      return null;
  }
}
