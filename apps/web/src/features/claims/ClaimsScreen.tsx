import type { LedgerName, Token, Tournament, Unsettled } from '@blokaz/sdk';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Link } from 'wouter';
import { ClaimButton } from '../../chain/money/ClaimButton.tsx';
import { formatAmount, WithTokens } from '../../chain/money/tokens.tsx';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useChainNow, useRead } from '../../chain/reading/useRead.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { rich } from '../../platform/rich.tsx';
import { Card, Page, RowLink } from '../../platform/ui/Page.tsx';
import { Empty, Loading } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { findCalls, STAGES } from '../duels/words.ts';
import { readScreen } from '../moderation/hidden.ts';
import { GuestFromLink } from '../people/guests/GuestFromLink.tsx';
import { KeepGuest } from '../people/guests/KeepGuest.tsx';
import { nameOf } from '../tournaments/describe.ts';
import { useAffairs, type Affairs } from './useAffairs.ts';
import { useGuestsOwed } from './useGuestsOwed.ts';

const SOURCES = {
  BlokzGame: {
    title: t('From tournaments'),
    guestTitle: t('From tournaments, as a guest'),
    credited: t('Tournaments settled earlier'),
  },
  BlokzDuel: {
    title: t('From duels'),
    guestTitle: t('From duels, as a guest'),
    credited: t('Duels that have ended'),
  },
};

/** All that one ledger owes in one token, and where it comes from. */
function Purse({
  affairs,
  ledger,
  token,
  account,
}: {
  affairs: Unsettled;
  ledger: LedgerName;
  token: Token;
  account?: Address;
}): ReactNode {
  const screen = useRead(['screen'], readScreen).data;
  const credit =
    affairs.credits.find((found) => found.ledger === ledger && found.token === token.address)
      ?.amount ?? 0n;
  const dues = affairs.dues.filter(
    ({ tournament }) => ledger === 'BlokzGame' && tournament.terms.token === token.address,
  );
  // A large tournament takes many transactions to settle, so leave it out and let the rest be claimed now.
  const ready = dues.filter(({ tournament }) => tournament.pagesLeft <= 1);
  const total = ready.reduce((sum, { amount }) => sum + amount, credit);
  function titleOf(tournament: Tournament): ReactNode {
    const { id, pagesLeft } = tournament;
    const name = <bdi>{screen ? nameOf(screen(tournament)) : t('Tournament {id}', { id })}</bdi>;
    return pagesLeft > 1 ? rich('Being counted: {name}', { name }) : name;
  }
  const row = (name: ReactNode, amount: bigint, key: bigint): ReactNode => (
    <li key={key} className="flex justify-between gap-3">
      <span className="min-w-0 wrap-anywhere">{name}</span>
      <span className="shrink-0 font-semibold">{formatAmount(amount, token)}</span>
    </li>
  );
  return (
    <Card title={SOURCES[ledger][account ? 'guestTitle' : 'title']}>
      <ul aria-label={t('What it is for')} className="grid grid-cols-1 gap-2 text-sm">
        {dues.map(({ tournament, amount }) =>
          row(
            <Link href={`/t/${tournament.id}`} className="link">
              {titleOf(tournament)}
            </Link>,
            amount,
            tournament.id,
          ),
        )}
        {credit > 0n && row(SOURCES[ledger].credited, credit, 0n)}
      </ul>
      {total > 0n && (
        <ClaimButton
          ledger={ledger}
          token={token}
          account={account}
          amount={total}
          settle={ready.map(({ tournament }) => tournament.id)}
        />
      )}
    </Card>
  );
}

/** @param account The guest that the money is owed to, if it is not owed to the player. */
function Purses({ affairs, account }: { affairs: Unsettled; account?: Address }): ReactNode {
  const purses = new Map(
    [
      ...affairs.dues.map(({ tournament }) => ({
        ledger: 'BlokzGame' as const,
        token: tournament.terms.token,
      })),
      ...affairs.credits,
    ].map((purse) => [purse.ledger + purse.token, purse]),
  );
  return [...purses].map(([key, { ledger, token }]) => (
    <WithTokens key={key} ledger={ledger}>
      {(tokenAt) => (
        <Purse affairs={affairs} ledger={ledger} account={account} token={tokenAt(token)} />
      )}
    </WithTokens>
  ));
}

function Owed({ affairs, player }: { affairs: Affairs; player: Address }): ReactNode {
  const calls = findCalls(affairs.duels, player, useChainNow(10));
  const guests = useGuestsOwed();
  if (affairs.dues.length + affairs.credits.length + calls.length === 0 && !guests?.length) {
    if (!guests) return <Loading />;
    return (
      <Empty icon={HandCoins} title={t('Nothing to claim')} action={<ConnectButton look="quiet" />}>
        {t('Prizes and refunds wait here for as long as you leave them.')}
      </Empty>
    );
  }
  return (
    <>
      <Purses affairs={affairs} />
      {guests?.map((owed) =>
        owed.isLinked ? (
          <Purses key={owed.guest} affairs={owed} account={owed.guest} />
        ) : (
          <Card key={owed.guest} title={t('You have a prize to claim as a guest')}>
            <KeepGuest guest={owed.guest} />
          </Card>
        ),
      )}
      {calls.length > 0 && (
        <WithTokens ledger="BlokzDuel">
          {(tokenAt) => (
            <section className="grid grid-cols-1 gap-1.5">
              <h2 className="text-lg font-semibold">{t('Duels that wait for you')}</h2>
              {calls.map(({ duel, stage }) => (
                <RowLink key={duel.id} href={`/d/${duel.id}`}>
                  <span className="grid flex-1">
                    <span className="font-medium">{t('Duel {id}', { id: duel.id })}</span>
                    <span className="text-sm text-cyan-200">{STAGES[stage]}</span>
                  </span>
                  {duel.stake > 0n && (
                    <span className="grid text-end">
                      <span className="font-semibold text-gold">
                        {formatAmount(duel.stake, tokenAt(duel.token))}
                      </span>
                      <span className="text-xs text-muted">{t('your stake')}</span>
                    </span>
                  )}
                </RowLink>
              ))}
            </section>
          )}
        </WithTokens>
      )}
    </>
  );
}

export function ClaimsScreen(): ReactNode {
  const player = usePlayer();
  const query = useAffairs(player);

  return (
    <Page title={t('Prizes and refunds')} back="/tournaments">
      <GuestFromLink />
      {player ? (
        <Loaded query={query}>{(affairs) => <Owed affairs={affairs} player={player} />}</Loaded>
      ) : (
        <Empty
          icon={HandCoins}
          title={t('Connect to see what you are owed')}
          action={<ConnectButton />}
        />
      )}
    </Page>
  );
}
