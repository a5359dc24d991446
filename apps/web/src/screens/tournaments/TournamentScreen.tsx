import {
  getStandings,
  getTournament,
  type Standing,
  type Token,
  type Tournament,
} from '@blokaz/sdk';
import { SearchX, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { Loaded } from '../../network/Loaded.tsx';
import { blokaz } from '../../network/network.ts';
import { formatAmount, WithTokens } from '../../money/tokens.tsx';
import { usePlayer } from '../../player/player.ts';
import { parseId, useChainNow, useRead } from '../../network/useRead.ts';
import { linkTo, share } from '../../share/share.ts';
import { ButtonLink, IconButton } from '../../ui/Button.tsx';
import { Card, Figures, Page } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import { describeFee, describeTime, nameOf } from './describe.ts';
import { NextStep } from './NextStep.tsx';
import { Organiser } from './Organiser.tsx';
import { Sponsor } from './Sponsor.tsx';
import { Standings } from './Standings.tsx';
import { Terms } from './Terms.tsx';

interface Found {
  tournament: Tournament;
  standings: Standing[];
}

async function readTournament(id: bigint): Promise<Found | null> {
  const [tournament, standings] = await Promise.all([
    getTournament(blokaz, id),
    getStandings(blokaz, id),
  ]);
  return tournament && { tournament, standings };
}

function Details({ tournament, standings, token }: Found & { token: Token }): ReactNode {
  const { terms, status, canFinalize, prizePool, playerCount, creator } = tournament;
  const player = usePlayer();
  const now = useChainNow();
  return (
    <>
      <Card>
        <p className="text-center font-medium text-cyan-200">{describeTime(tournament, now)}</p>
        <Figures
          figures={{
            Entry: describeFee(terms.entryFee, token),
            'Prize pool': <span className="text-gold">{formatAmount(prizePool, token)}</span>,
            Seats: `${playerCount}/${terms.maxPlayers}`,
          }}
        />
        <NextStep {...{ tournament, token, now }} />
      </Card>
      {player === creator && <Organiser {...{ tournament, standings, token, now }} />}
      <Card title={status === 'open' && !canFinalize ? 'Standings' : 'Results'}>
        <Standings {...{ tournament, standings, token }} />
      </Card>
      <Terms tournament={tournament} token={token} />
      {status === 'open' && now < terms.endTime && (
        <Sponsor tournament={tournament} token={token} />
      )}
    </>
  );
}

export function TournamentScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  const query = useRead(['tournament', id], () => readTournament(id), {
    refetchInterval: 5000,
    staleTime: 0,
  });
  const name = query.data && nameOf(query.data.tournament);
  // Never the invite: the organiser shares that on purpose.
  const shareButton = name && (
    <IconButton
      icon={Share2}
      label="Share"
      onClick={() =>
        void share(`${name}: a Blokaz tournament. Think you can win it?`, linkTo(`/t/${id}`))
      }
    />
  );

  return (
    <Page title={name ?? 'Tournament'} back="/tournaments" actions={shareButton}>
      <Loaded query={query}>
        {(found) =>
          found ? (
            <WithTokens ledger="BlokzGame">
              {(tokenAt) => <Details {...found} token={tokenAt(found.tournament.terms.token)} />}
            </WithTokens>
          ) : (
            <Empty
              icon={SearchX}
              title="There is no tournament with this number"
              action={<ButtonLink href="/tournaments">See all tournaments</ButtonLink>}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
