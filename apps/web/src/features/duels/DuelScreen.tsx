import { duelSideOf, duelStageOf, getDuel, type Duel, type Token } from '@blokaz/sdk';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { zeroHash } from 'viem';
import { useParams } from 'wouter';
import { useStore } from 'zustand';
import { fundingErrand } from '../../chain/keys/playKeys.ts';
import { formatAmount, useTokens, WithTokens } from '../../chain/money/tokens.tsx';
import { ActingAs } from '../../chain/names/ActingAs.tsx';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { isPushed } from '../../chain/reading/push.ts';
import { parseId, useChainNow, useRead } from '../../chain/reading/useRead.ts';
import { useErrand } from '../../chain/sending/useErrand.ts';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { isGuest } from '../../chain/wallets/guests.ts';
import { rich } from '../../platform/rich.tsx';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Fold, Page } from '../../platform/ui/Page.tsx';
import { Empty, Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { Battle } from './Battle.tsx';
import { GuestsWin } from './GuestsWin.tsx';
import { JoinDuel } from './JoinDuel.tsx';
import { PlayersDuel } from './PlayersDuel.tsx';
import { RecoveryField } from './Recovery.tsx';
import { seaOfSide } from './seas.ts';
import { useRevealFleets } from './useRevealFleets.ts';
import { STAGES } from './words.ts';

const PLAYING_POLL_MS = 1000;

/** A number that rises with every step of a duel, so that `useRead` can detect a lagging node. */
const progressOf = (duel: Duel | null): number =>
  duel
    ? 200 * ['open', 'playing', 'won', 'paid', 'refunded', 'unknown'].indexOf(duel.status) +
      duel.sides[0].shots.length +
      duel.sides[1].shots.length
    : -1;

const gone = (title: string): ReactNode => (
  <Empty
    icon={SearchX}
    title={title}
    action={<ButtonLink href="/duels">{t('See all duels')}</ButtonLink>}
  />
);

function Details({ duel, token }: { duel: Duel; token: Token }): ReactNode {
  // The one of the person's accounts that is in the duel, or else the one that is playing.
  const { all: accounts } = useAccounts();
  const player = accounts.find((account) => duelSideOf(duel, account) !== undefined) ?? accounts[0];
  const isHere = player === accounts[0] || isGuest(player!);
  const now = useChainNow();
  const side = duelSideOf(duel, player);
  const stage = duelStageOf(duel, player, now);

  // Remember that the join form was open, to tell the player why it has gone, even if they had not pressed Join.
  const [wasJoinable] = useState(stage === 'joinable');
  useErrand(fundingErrand({ href: `/d/${duel.id}` }));
  useRevealFleets(side === undefined ? [] : [duel]);

  if (stage === 'unknown') return gone(t('This duel needs a newer Blokaz'));
  if (side !== undefined && isHere)
    return (
      <ActingAs account={player}>
        <PlayersDuel key={player} duel={duel} token={token} side={side} now={now} />
      </ActingAs>
    );
  if (stage === 'joinable') return <JoinDuel duel={duel} token={token} />;
  if (side !== undefined && duel.sides[1].root === zeroHash)
    return <ActingAs account={player}>{null}</ActingAs>;
  if (duel.sides[1].root === zeroHash) return gone(t('This duel is no longer open'));
  const [own, enemy] = duel.sides.map((each) => <PlayerName address={each.player} />);
  return (
    <Battle
      own={seaOfSide(duel, 0)}
      enemy={seaOfSide(duel, 1)}
      names={{ own, enemy }}
      headline={STAGES[duelStageOf(duel, undefined, now)]}
    >
      {wasJoinable && player && (
        <Note>{t('Someone else joined first, so nothing of yours was staked.')}</Note>
      )}
      {(duel.status === 'won' || duel.status === 'paid') && (
        <p>{rich('Won by {name}', { name: duel.lead === 0 ? own : enemy })}</p>
      )}
      {duel.status === 'won' && <GuestsWin duel={duel} />}
      {side !== undefined && <ActingAs account={player}>{null}</ActingAs>}
      {side === undefined && ['playing', 'won'].includes(duel.status) && (
        <Fold title={t('Is this your duel?')}>
          <ConnectButton look="secondary" />
          <RecoveryField hint={t('If you played it as a guest, paste the guest’s code.')} />
        </Fold>
      )}
      {!player && <ConnectButton />}
    </Battle>
  );
}

export function DuelScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  // The two players poll the chain even while the server pushes changes, because their clock may be running.
  const { all: accounts } = useAccounts();
  const isTold = useStore(isPushed);
  const query = useRead(['duel', id], (blokaz) => getDuel(blokaz, id), {
    isLive: true,
    watch: [`duel:${id}`],
    progressOf,
    refetchInterval: ({ state: { data } }) =>
      data?.status === 'playing' &&
      (!isTold || accounts.some((account) => duelSideOf(data, account) !== undefined)) &&
      PLAYING_POLL_MS,
  });
  const duel = query.data;
  const token = useTokens('BlokzDuel').data?.find(({ address }) => address === duel?.token);
  const pot = duel && token && duel.stake > 0n && (
    <p className="text-sm text-muted">
      {rich('{amount} each', {
        amount: <strong className="text-gold">{formatAmount(duel.stake, token)}</strong>,
      })}
    </p>
  );
  return (
    <Page title={duel ? t('Duel {id}', { id: String(id) }) : t('Duel')} back="/duels" actions={pot}>
      <Loaded query={query}>
        {(found) =>
          found ? (
            <WithTokens ledger="BlokzDuel">
              {(tokenAt) => <Details key={id} duel={found} token={tokenAt(found.token)} />}
            </WithTokens>
          ) : (
            gone(t('There is no duel with this number'))
          )
        }
      </Loaded>
    </Page>
  );
}
