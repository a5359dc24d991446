import { listTournaments, type Token, type Tournament } from '@blokaz/sdk';
import { Lock, Plus, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { listIndexed } from '../../network/indexed.ts';
import { Paged } from '../../network/Paged.tsx';
import { formatAmount, WithTokens } from '../../money/tokens.tsx';
import { usePlayer } from '../../player/player.ts';
import { useChainNow } from '../../network/useRead.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page, RowLink } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { describeFee, describeTime, FORMATS, isRefunding, nameOf, whyClosed } from './describe.ts';

const LISTS = [
  { name: 'Open', phase: 'running', none: 'No tournament is running' },
  { name: 'Upcoming', phase: 'upcoming', none: 'None is planned yet' },
  { name: 'Mine', phase: undefined, none: 'You have not joined one yet' },
  { name: 'Finished', phase: 'finished', none: 'None has finished yet' },
] as const;

const TABS = Object.fromEntries(
  LISTS.map(({ name }) => [name, `/tournaments?list=${name.toLowerCase()}`]),
);

function Row({
  tournament,
  token,
  now,
}: {
  tournament: Tournament;
  token: Token;
  now: number;
}): ReactNode {
  const { id, terms, playerCount, prizePool, status } = tournament;
  const closed = status === 'open' && now < terms.endTime && whyClosed(tournament, now);
  return (
    <RowLink href={`/t/${id}`}>
      <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
        <span className="flex items-center gap-1.5 font-semibold">
          <bdi className="truncate">{nameOf(tournament)}</bdi>
          {terms.inviteSigner && (
            <Lock size={14} role="img" aria-label="Invite only" className="shrink-0 text-muted" />
          )}
        </span>
        <span className="text-sm text-muted">
          {describeFee(terms.entryFee, token)} · {playerCount}/{terms.maxPlayers} seats ·{' '}
          {FORMATS[terms.format].name}
        </span>
        <span className="text-sm text-cyan-200">
          {describeTime(tournament, now)}
          {closed && ` · ${closed}`}
        </span>
      </span>
      {isRefunding(tournament, now) ? (
        <span className="text-sm text-muted">No prizes</span>
      ) : (
        <span className="grid max-w-[45%] text-right">
          <span className="font-semibold text-gold wrap-anywhere">
            {formatAmount(prizePool, token)}
          </span>
          <span className="text-xs text-muted">prize pool</span>
        </span>
      )}
    </RowLink>
  );
}

export function LobbyScreen(): ReactNode {
  const [query] = useSearchParams();
  const { name, phase, none } =
    LISTS.find((list) => list.name.toLowerCase() === query.get('list')?.toLowerCase()) ?? LISTS[0];
  const player = usePlayer();
  const now = useChainNow();
  const filter = phase ? { phase } : player && { player };

  return (
    <Page
      title="Tournaments"
      actions={
        <ButtonLink look="primary" icon={Plus} href="/tournaments/new">
          Create
        </ButtonLink>
      }
    >
      <Tabs label="Lists" tabs={TABS} current={name} />
      {filter ? (
        <WithTokens ledger="BlokzGame">
          {(tokenAt) => (
            <Paged
              label="Tournaments"
              queryKey={['tournaments', filter]}
              watch={['tournament:']}
              read={(blokaz, from) =>
                listIndexed(blokaz, ['tournaments', filter], from, (cursor) =>
                  listTournaments(blokaz, { ...filter, cursor }),
                )
              }
              empty={
                <Empty icon={Trophy} title={none}>
                  Anyone can create one, free or with a prize pool.
                </Empty>
              }
            >
              {(tournament) => (
                <Row tournament={tournament} token={tokenAt(tournament.terms.token)} now={now} />
              )}
            </Paged>
          )}
        </WithTokens>
      ) : (
        <Empty icon={Trophy} title="Connect to see yours" action={<ConnectButton />} />
      )}
    </Page>
  );
}
