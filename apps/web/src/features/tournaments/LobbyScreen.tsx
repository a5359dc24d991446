import * as api from '@blokaz/api';
import { listTournaments, type Token, type Tournament } from '@blokaz/sdk';
import { Lock, Plus, SearchX, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { formatAmount, WithTokens } from '../../chain/money/tokens.tsx';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { Paged } from '../../chain/reading/Paged.tsx';
import { useBlokaz, useChainNow } from '../../chain/reading/useRead.ts';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { rich } from '../../platform/rich.tsx';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { BlockArt, Hero } from '../../platform/ui/Hero.tsx';
import { Page, RowLink } from '../../platform/ui/Page.tsx';
import { Empty } from '../../platform/ui/states.tsx';
import { Tabs } from '../../platform/ui/Tabs.tsx';
import { t, tIn } from '../../platform/words.ts';
import { readScreen } from '../moderation/hidden.ts';
import { logoUrl } from './about.ts';
import { SampleButton } from './arena/SampleButton.tsx';
import { describeFee, describeTime, FORMATS, isRefunding, nameOf, whyClosed } from './describe.ts';
import { useLobby } from './useLobby.tsx';

const LISTS = [
  {
    id: 'open',
    name: tIn('tab for tournaments that are running', 'Open'),
    phase: 'running',
    none: t('No tournament is running'),
  },
  { id: 'upcoming', name: t('Upcoming'), phase: 'upcoming', none: t('None is planned yet') },
  {
    id: 'mine',
    name: tIn('tab for the player’s tournaments', 'Mine'),
    phase: undefined,
    none: t('You have not joined one yet'),
  },
  {
    id: 'finished',
    name: tIn('tab for tournaments that are over', 'Finished'),
    phase: 'finished',
    none: t('None has finished yet'),
  },
] as const;

const TABS = Object.fromEntries(LISTS.map(({ id, name }) => [name, `/tournaments?list=${id}`]));

const CUP = ['21112', '21112', '.111.', '..1..', '.777.'];

const BY_MERIT = {
  [t('Prize')]: 'prize',
  [t('Players')]: 'players',
  [tIn('sort by starting time', 'Start')]: 'start',
};
const BY_AGE = { [t('Newest')]: 'newest' };

/** A tournament from the index also has its logo's version, and how many of the player's friends are in it. */
type Listed = Tournament & { logo?: string; friends?: number };

function Row({
  tournament,
  token,
  now,
}: {
  tournament: Listed;
  token: Token;
  now: number;
}): ReactNode {
  const { id, terms, playerCount, prizePool, status, creator, logo, friends } = tournament;
  const blokaz = useBlokaz();
  const closed = status === 'open' && now < terms.endTime && whyClosed(tournament, now);
  return (
    <RowLink href={`/t/${id}`}>
      {logo ? (
        <img
          src={logoUrl(blokaz, tournament, logo)}
          alt=""
          loading="lazy"
          className="size-10 shrink-0 rounded-lg"
        />
      ) : (
        <BlockArt
          rows={CUP.map((row) => row.replaceAll('1', String(1n + (id % 8n))))}
          className="size-10 shrink-0"
        />
      )}
      <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
        <span className="flex items-center gap-1.5 font-semibold">
          <bdi className="truncate">{nameOf(tournament)}</bdi>
          {terms.inviteSigner && (
            <Lock
              size={14}
              role="img"
              aria-label={t('Has a gate')}
              className="shrink-0 text-muted"
            />
          )}
        </span>
        <span className="flex min-w-0 items-center gap-1.5 text-sm text-slate-200">
          {rich('<muted>by</muted>{name}', {
            muted: (words) => <span className="text-muted">{words}</span>,
            name: <PlayerName address={creator} />,
          })}
        </span>
        <span className="text-sm text-muted">
          {describeFee(terms.entryFee, token)} ·{' '}
          {t('{taken, number}/{count, plural, one {# seat} other {# seats}}', {
            taken: playerCount,
            count: terms.maxPlayers,
          })}{' '}
          · {FORMATS[terms.format].name}
        </span>
        <span className="text-sm text-cyan-200">
          {describeTime(tournament, now)}
          {closed && ` · ${closed}`}
          {friends && (
            <span className="text-green-300">{` · ${t('{count, plural, one {# friend} other {# friends}}', { count: friends })}`}</span>
          )}
        </span>
      </span>
      {isRefunding(tournament, now) ? (
        <span className="text-sm text-muted">{t('No prizes')}</span>
      ) : (
        <span className="grid max-w-[45%] text-end">
          <span className="font-semibold text-gold wrap-anywhere">
            {formatAmount(prizePool, token)}
          </span>
          <span className="text-xs text-muted">{t('prize pool')}</span>
        </span>
      )}
    </RowLink>
  );
}

export function LobbyScreen(): ReactNode {
  const [query] = useSearchParams();
  const { name, phase, none } =
    LISTS.find((list) => list.id === query.get('list')?.toLowerCase()) ?? LISTS[0];
  const { all: accounts } = useAccounts();
  const now = useChainNow();
  const filters = phase ? [{ phase }] : accounts.map((player) => ({ player }));
  const isOn = phase === 'running' || phase === 'upcoming';
  const sorts = isOn ? { ...BY_MERIT, ...BY_AGE } : { ...BY_AGE, ...BY_MERIT };
  const lobby = useLobby(t('Name or organiser'), sorts, isOn);

  return (
    <Page
      title={t('Tournaments')}
      actions={
        <ButtonLink look="primary" icon={Plus} href="/tournaments/new">
          {t('Create')}
        </ButtonLink>
      }
    >
      <Hero colorId={1}>
        <div className="flex items-center gap-4">
          <BlockArt rows={CUP} className="size-14 shrink-0" />
          <p className="font-medium">
            {t('Many players, one board of scores. Play for a trophy, or for a prize.')}
          </p>
        </div>
        <SampleButton />
      </Hero>
      <Tabs label={t('Lists')} tabs={TABS} current={name} />
      {filters.length > 0 && lobby.controls}
      {filters.length > 0 ? (
        <WithTokens ledger="BlokzGame">
          {(tokenAt) => (
            <Paged
              label={t('Tournaments')}
              queryKey={['tournaments', filters, lobby.query]}
              sources={filters.length}
              watch={['tournament:']}
              read={(blokaz, from, source) =>
                lobby.read(blokaz, from, {
                  route: api.listTournaments,
                  input: filters[source]!,
                  async fromChain(cursor): Promise<{ items: Listed[]; next: bigint }> {
                    const [page, screen] = await Promise.all([
                      listTournaments(blokaz, { ...filters[source]!, cursor }),
                      readScreen(blokaz),
                    ]);
                    // Keep hidden tournaments in a player's own list, since they may have money to claim there.
                    const items = page.items
                      .map(screen)
                      .filter(({ isHidden }) => !isHidden || !phase);
                    return { ...page, items };
                  },
                })
              }
              empty={
                lobby.query.search ? (
                  <Empty icon={SearchX} title={t('None in this list matches')} />
                ) : (
                  <Empty icon={Trophy} title={none}>
                    {t('Anyone can create one, free or with a prize pool.')}
                  </Empty>
                )
              }
            >
              {(tournament) => (
                <Row tournament={tournament} token={tokenAt(tournament.terms.token)} now={now} />
              )}
            </Paged>
          )}
        </WithTokens>
      ) : (
        <Empty icon={Trophy} title={t('Connect to see yours')} action={<ConnectButton />} />
      )}
    </Page>
  );
}
