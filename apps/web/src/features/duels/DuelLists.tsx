import * as api from '@blokaz/api';
import { duelSideOf, duelStageOf, listDuels, type Duel, type Token } from '@blokaz/sdk';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { useSearchParams } from 'wouter';
import { formatAmount, WithTokens } from '../../chain/money/tokens.tsx';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { Paged } from '../../chain/reading/Paged.tsx';
import { useChainNow } from '../../chain/reading/useRead.ts';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { formatDuration } from '../../platform/format.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { RowLink } from '../../platform/ui/Page.tsx';
import { Empty } from '../../platform/ui/states.tsx';
import { Tabs } from '../../platform/ui/Tabs.tsx';
import { t, tIn } from '../../platform/words.ts';
import { useLobby } from '../tournaments/useLobby.tsx';
import { isClockRisky } from './clocks.ts';
import { STAGES } from './words.ts';

const LISTS = [
  {
    list: 'open',
    name: tIn('tab for duels that anyone can join', 'Open'),
    none: t('No duel is open to all'),
  },
  { list: 'challenges', name: t('For you'), none: t('Nobody has challenged you') },
  {
    list: 'own',
    name: tIn('tab for the player’s own duels', 'Mine'),
    none: t('You have no duels yet'),
  },
] as const;

const TABS = Object.fromEntries(LISTS.map(({ list, name }) => [name, `/duels?list=${list}`]));

const BY_MERIT = { [t('Stake')]: 'stake', [t('Quickest')]: 'clock' };
const BY_AGE = { [t('Newest')]: 'newest' };

/** A duel from the index also says whether the player follows its creator. */
type Listed = Duel & { isFriend?: boolean };

function Row({ duel, token, now }: { duel: Listed; token: Token; now: number }): ReactNode {
  const player = usePlayer();
  const other = duel.sides[duelSideOf(duel, player) === 0 ? 1 : 0].player;
  return (
    <RowLink href={`/d/${duel.id}`}>
      <span className="grid min-w-0 flex-1 grid-cols-1 justify-items-start">
        {other === zeroAddress ? (
          <span className="font-medium">{t('Anyone')}</span>
        ) : (
          <PlayerName address={other} />
        )}
        <span className="text-sm text-cyan-200">
          {STAGES[duelStageOf(duel, player, now)]}
          {duel.isFriend && <span className="text-green-300"> · {t('Friend')}</span>}
        </span>
      </span>
      <span className="grid text-end">
        <span className="font-semibold text-gold">
          {duel.stake > 0n ? formatAmount(duel.stake, token) : t('No stake')}
        </span>
        <span className="text-xs text-muted">
          {t('{duration} a move', { duration: formatDuration(duel.moveSeconds) })}
        </span>
      </span>
    </RowLink>
  );
}

export function DuelLists(): ReactNode {
  const [query] = useSearchParams();
  const { list, name, none } = LISTS.find((found) => found.list === query.get('list')) ?? LISTS[0];
  const { all: accounts } = useAccounts();
  const player = accounts[0];
  const now = useChainNow(10);
  const sorts = list === 'open' ? { ...BY_MERIT, ...BY_AGE } : { ...BY_AGE, ...BY_MERIT };
  const lobby = useLobby(t('Challenger’s name'), sorts, list !== 'own');
  return (
    <>
      <ButtonLink icon={Swords} href="/duels/new">
        {t('Challenge a player')}
      </ButtonLink>
      <Tabs label={t('Lists')} tabs={TABS} current={name} />
      {(player || list === 'open') && lobby.controls}
      {player || list === 'open' ? (
        <WithTokens ledger="BlokzDuel">
          {(tokenAt) => (
            <Paged
              label={t('Duels')}
              queryKey={['duels', list, accounts, lobby.query]}
              sources={list === 'open' ? 1 : accounts.length}
              watch={list === 'open' ? ['duel:'] : undefined}
              read={async (blokaz, from, source) => {
                const asked = { list, player: accounts[source] };
                const page = await lobby.read<typeof api.listDuels, Listed>(blokaz, from, {
                  route: api.listDuels,
                  input: asked,
                  fromChain: (cursor) => listDuels(blokaz, { ...asked, cursor }),
                });
                return {
                  ...page,
                  items: page.items.filter((duel) => list !== 'open' || !isClockRisky(duel)),
                };
              }}
              empty={
                <Empty
                  icon={Swords}
                  title={lobby.query.search ? t('None in this list matches') : none}
                  action={list !== 'open' && <ConnectButton look="quiet" />}
                />
              }
            >
              {(duel) => <Row duel={duel} token={tokenAt(duel.token)} now={now} />}
            </Paged>
          )}
        </WithTokens>
      ) : (
        <Empty icon={Swords} title={t('Connect to see yours')} action={<ConnectButton />} />
      )}
    </>
  );
}
