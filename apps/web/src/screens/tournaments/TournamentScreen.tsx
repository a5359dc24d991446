import {
  getLeaving,
  getSeat,
  getStandings,
  getTournament,
  type Blokaz,
  type Standing,
  type Token,
  type Tournament,
} from '@blokaz/sdk';
import { SearchX, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useParams } from 'wouter';
import { fromIndex } from '../../network/indexed.ts';
import { Loaded } from '../../network/Loaded.tsx';
import { formatAmount, WithTokens } from '../../money/tokens.tsx';
import { usePlayer } from '../../player/player.ts';
import { parseId, useChainNow, useRead } from '../../network/useRead.ts';
import { LazyOffer } from '../../notices/LazyOffer.tsx';
import { linkTo, share } from '../../share/share.ts';
import { ButtonLink, IconButton } from '../../ui/Button.tsx';
import { Card, Figures, Page } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import { describeFee, describeTime, isRefunding, nameOf } from './describe.ts';
import { NextStep, type Part } from './NextStep.tsx';
import { Organiser } from './Organiser.tsx';
import { Sponsor } from './Sponsor.tsx';
import { Standings } from './Standings.tsx';
import { Terms } from './Terms.tsx';

/** How long before a start the server tells of it. */
const REMINDER_SECONDS = 300;

interface Found {
  tournament: Tournament;
  standings: Standing[];
  part?: Part;
}

/** All in one round, so that the parts agree. */
async function readTournament(blokaz: Blokaz, id: bigint, player?: Address): Promise<Found | null> {
  const [tournament, standings, seat, leaving] = await Promise.all([
    getTournament(blokaz, id),
    getStandings(blokaz, id),
    player && getSeat(blokaz, { tournamentId: id, player }),
    player && getLeaving(blokaz, { tournamentId: id, player }),
  ]);
  return (
    tournament && { tournament, standings, part: seat && { player: player!, seat, ...leaving! } }
  );
}

type Indexed = Tournament & Pick<Found, 'standings'>;

/** The index has the newest standings. The terms, on which a player pays, stay the chain's. */
function withIndexed(found: Found, indexed: Indexed | null | undefined): Found {
  if (!indexed) return found;
  const terms = { ...found.tournament.terms, inviteSigner: indexed.terms.inviteSigner };
  return { ...found, tournament: { ...indexed, terms }, standings: indexed.standings };
}

const progressOf = (found: Found | null): number =>
  found
    ? found.tournament.playerCount +
      Number(found.tournament.status !== 'open') +
      // Leaving must outweigh the seat that it gives up, which counts twice.
      (found.part?.hasLeft ? 3 : Number(found.part?.seat.joined ?? 0))
    : -1;

function Details({ tournament, standings, part, token }: Found & { token: Token }): ReactNode {
  const { terms, status, canFinalize, prizePool, playerCount, creator } = tournament;
  const now = useChainNow();
  const isVoid = isRefunding(
    tournament,
    now,
    standings.map(({ score }) => score),
  );
  const hasPrizes = !isVoid && status === 'open' && !canFinalize;
  return (
    <>
      <Card>
        <p className="text-center font-medium text-cyan-200">{describeTime(tournament, now)}</p>
        <Figures
          figures={{
            Entry: describeFee(terms.entryFee, token),
            'Prize pool': isVoid ? (
              'None'
            ) : (
              <span className="text-gold">{formatAmount(prizePool, token)}</span>
            ),
            Seats: `${playerCount}/${terms.maxPlayers}`,
          }}
        />
        <NextStep {...{ tournament, standings, part, token, now }} />
      </Card>
      {part?.seat.joined && status === 'open' && terms.startTime - now > REMINDER_SECONDS && (
        <LazyOffer kind="tournament" />
      )}
      {part?.player === creator && <Organiser {...{ tournament, standings, token, now }} />}
      <Card title={status === 'open' && !canFinalize ? 'Standings' : 'Results'}>
        <Standings {...{ tournament, standings, token }} />
      </Card>
      <Terms tournament={tournament} token={token} hasPrizes={hasPrizes} />
      {hasPrizes && now < terms.endTime && <Sponsor tournament={tournament} token={token} />}
    </>
  );
}

export function TournamentScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  const player = usePlayer();
  const query = useRead(
    ['tournament', id, player],
    (blokaz) => readTournament(blokaz, id, player),
    {
      isLive: true,
      progressOf,
      // Connecting a wallet keeps the page up, and with it what was typed.
      placeholderData: (before) =>
        before?.tournament.id === id ? { ...before, part: undefined } : undefined,
    },
  );
  const { data: indexed } = useRead(
    ['indexed tournament', id],
    async (blokaz) => (await fromIndex<Indexed>(blokaz, `tournaments/${id}`)) ?? null,
    { isLive: true, watch: [`tournament:${id}`] },
  );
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
              {(tokenAt) => (
                <Details
                  {...withIndexed(found, indexed)}
                  token={tokenAt(found.tournament.terms.token)}
                />
              )}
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
