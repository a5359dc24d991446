import {
  cancelDuel,
  claim,
  claimWin,
  type Duel,
  type HiddenFleet,
  type Token,
  type Wallet,
} from '@blokaz/sdk';
import { HandCoins, Share2, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatUnits, zeroAddress, type Hash } from 'viem';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { ClaimButton } from '../../money/ClaimButton.tsx';
import { MintButton } from '../../trophies/MintButton.tsx';
import { blokaz } from '../../network/network.ts';
import { formatAmount } from '../../money/tokens.tsx';
import { linkTo, share } from '../../share/share.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { formatMoment } from '@blokaz/look';
import { Note } from '../../ui/states.tsx';
import { SECOND_WINDOW, type Stage } from './stage.ts';

const ENDINGS = {
  'fleet-sunk': 'All ten blocks were found.',
  'fleet-short': 'A fleet turned out to have fewer than ten blocks.',
  resigned: 'It ended with a resignation.',
  'timed-out': 'The clock ran out.',
  forfeited: 'The first winner never revealed a fleet.',
};

interface SettleProps {
  duel: Duel;
  token: Token;
  side: 0 | 1;
  stage: Stage;
  hidden?: HiddenFleet;
}

function Rematch({ duel, token, side }: SettleProps): ReactNode {
  const opponent = duel.sides[side === 0 ? 1 : 0].player;
  const terms = new URLSearchParams({
    opponent,
    token: duel.token,
    stake: formatUnits(duel.stake, token.decimals),
    clock: String(duel.moveSeconds),
  });
  return (
    opponent !== zeroAddress && (
      <ButtonLink icon={Swords} href={`/duels/new?${terms}`}>
        Rematch
      </ButtonLink>
    )
  );
}

/** What a player can do about the stakes, before the first shot and after the last. */
export function Settle(props: SettleProps): ReactNode {
  const { duel, token, stage, hidden } = props;
  const { id: duelId, stake, deadline, ending } = duel;
  const how = ending && ENDINGS[ending];

  async function collect(wallet: Wallet, onSent: (hash: Hash) => void): Promise<void> {
    if (stake > 0n)
      await claim(blokaz, wallet, { ledger: 'BlokzDuel', token: token.address, onSent });
  }

  async function callOff(wallet: Wallet, onSent: (hash: Hash) => void): Promise<void> {
    await cancelDuel(blokaz, wallet, { duelId, onSent });
    await collect(wallet, onSent);
  }

  async function reveal(wallet: Wallet, onSent: (hash: Hash) => void): Promise<void> {
    await claimWin(blokaz, wallet, { ...hidden!, duelId, onSent });
    await collect(wallet, onSent);
  }

  switch (stage) {
    case 'waiting':
      return (
        <>
          <Note>It is open until {formatMoment(deadline)}. You fire first once someone joins.</Note>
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
          <ActionButton action={callOff}>Call it off</ActionButton>
        </>
      );
    case 'lapsed':
      return (
        <ActionButton look="primary" action={callOff}>
          {stake > 0n ? 'Take back your stake' : 'Close the duel'}
        </ActionButton>
      );
    case 'reveal':
    case 'take-over':
      return (
        <>
          <Note tone="warning">
            {stage === 'reveal'
              ? `${how} Reveal by ${formatMoment(deadline)}, or your opponent may take the win.`
              : `Your opponent did not reveal in time. The first of you to do so by ${formatMoment(deadline + SECOND_WINDOW)} wins.`}
          </Note>
          <ActionButton look="primary" icon={HandCoins} disabled={!hidden} action={reveal}>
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
    case 'lost':
    case 'refunded':
      return (
        <>
          <Note>{stage === 'refunded' ? 'Nobody won, and any stakes go back.' : how}</Note>
          <ClaimButton ledger="BlokzDuel" token={token} />
          {stage === 'won' && <MintButton contest={{ kind: 'duel', id: duelId }} />}
          <Rematch {...props} />
        </>
      );
    default:
      return null;
  }
}
