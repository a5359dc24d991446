import {
  getDue,
  getLeaving,
  getSeat,
  prizePoolOf,
  tournamentStageOf,
  type Blokaz,
  type Token,
} from '@blokaz/sdk';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { Redirect, useParams } from 'wouter';
import { formatAmount, WithTokens } from '../../../chain/money/tokens.tsx';
import { ActingAs } from '../../../chain/names/ActingAs.tsx';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { parseId, useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { usePlayer } from '../../../chain/wallets/player.ts';
import { formatNumber } from '../../../platform/format.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Hero } from '../../../platform/ui/Hero.tsx';
import { Figures, Page } from '../../../platform/ui/Page.tsx';
import { Empty, Note } from '../../../platform/ui/states.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { readScreened, type Screened } from '../../moderation/hidden.ts';
import { ReportButton } from '../../moderation/ReportButton.tsx';
import { LazyOffer } from '../../notifications/LazyOffer.tsx';
import { useAbout } from '../about.ts';
import { ArenaStandings } from '../arena/ArenaStandings.tsx';
import { WithArena } from '../arena/useShow.tsx';
import { describeFee, describeTime, isRefunding, nameOf, pathOf } from '../describe.ts';
import { chooseSeat } from '../findSeat.ts';
import { Organiser } from '../organise/Organiser.tsx';
import { Strikes } from '../organise/Referee.tsx';
import { SeriesCard } from '../Series.tsx';
import { AboutCard, Byline } from './AboutCard.tsx';
import { AddToCalendar } from './AddToCalendar.tsx';
import { readBoard, scoresOf, type Board } from './board.ts';
import { NextStep, type Part } from './NextStep.tsx';
import { ShareButton } from './ShareButton.tsx';
import { Sponsor } from './Sponsor.tsx';
import { StandingsCard } from './StandingsCard.tsx';
import { Terms } from './Terms.tsx';

/** How long before the start the server sends its reminder. */
const REMINDER_SECONDS = 300;

interface Found {
  tournament: Screened;
  part?: Part;
}

/** Reads everything in one RPC batch, so that the parts agree with each other. */
async function readTournament(
  blokaz: Blokaz,
  id: bigint,
  accounts: Address[],
): Promise<Found | null> {
  async function readPart(player: Address): Promise<Omit<Part, 'status'>> {
    const asked = { tournamentId: id, player };
    const [seat, leaving, due] = await Promise.all([
      getSeat(blokaz, asked),
      getLeaving(blokaz, asked),
      getDue(blokaz, asked),
    ]);
    return { player, seat, due, ...leaving };
  }
  const [tournament, ...parts] = await Promise.all([
    readScreened(blokaz, id),
    ...accounts.map(readPart),
  ]);
  if (!tournament) return null;
  // A person has one seat, whichever of their accounts took it.
  const part = chooseSeat(parts) ?? parts.find(({ hasLeft }) => hasLeft) ?? parts[0];
  return { tournament, part: part && { ...part, status: tournament.status } };
}

/** Takes the newer count and status from the index, but keeps the chain's terms, because a player pays by those. */
function withIndexed({ tournament, part }: Found, { indexed }: Board): Found {
  if (!indexed) return { tournament, part };
  const terms = { ...tournament.terms, inviteSigner: indexed.terms.inviteSigner };
  return { tournament: { ...indexed, terms, isHidden: tournament.isHidden }, part };
}

const progressOf = (found: Found | null): number =>
  found
    ? found.tournament.playerCount +
      Number(found.tournament.status !== 'open') +
      // This must rise when the player leaves, which takes 1 from `playerCount` and 1 from `joined`.
      (found.part?.hasLeft ? 3 : Number(found.part?.seat.joined ?? 0))
    : -1;

interface DetailsProps extends Found {
  board: Board;
  token: Token;
  page: number;
  onPage(page: number): void;
}

function Details({ tournament, board, part, token, ...paging }: DetailsProps): ReactNode {
  const { id, terms, status, canFinalize, prizePool, playerCount, creator } = tournament;
  const now = useChainNow();
  const connected = usePlayer();
  const aboutQuery = useAbout(id, terms.inviteSigner);
  const about = aboutQuery.data;
  const stage = tournamentStageOf(tournament, now, scoresOf(board));
  const isVoid = isRefunding(tournament, now, scoresOf(board));
  const hasPrizes = !isVoid && status === 'open' && !canFinalize;
  const isOrganiser = useAccounts().all.includes(creator);
  const isUnscored =
    terms.format === 'arena' &&
    now >= terms.startTime &&
    status !== 'cancelled' &&
    (['running', 'scoring'].includes(stage) || (!board.hasScore && prizePool === 0n));
  const standings = isUnscored ? (
    <WithArena id={id}>{(arena) => <ArenaStandings arena={arena} />}</WithArena>
  ) : (
    <StandingsCard {...{ tournament, board, token, now, ...paging }} />
  );
  // An invite to a round that has closed is one to the round that is open now.
  if (
    location.hash.includes('invite=') &&
    tournament.series?.nextId &&
    !part?.seat.joined &&
    !isOrganiser
  )
    return <Redirect replace to={`${pathOf(tournament)}${location.hash}`} />;

  return (
    <>
      {' '}
      {tournament.isHidden && (
        <Note tone="warning">
          {t(
            'The operator has hidden this tournament’s name and page. It runs on its terms as before, and every prize and refund can be claimed.',
          )}
        </Note>
      )}
      <Byline tournament={tournament} about={about} />
      <Hero colorId={1}>
        <p className="text-center font-medium text-cyan-200">{describeTime(tournament, now)}</p>
        <Figures
          figures={{
            [tIn('what it costs to join', 'Entry')]: describeFee(terms.entryFee, token),
            [t('Prize pool')]: isVoid ? (
              tIn('there is no prize pool', 'None')
            ) : (
              <span className="text-gold">{formatAmount(prizePool, token)}</span>
            ),
            [t('Seats')]: `${formatNumber(playerCount)}/${formatNumber(terms.maxPlayers)}`,
          }}
        />
        {!isVoid &&
          prizePool < prizePoolOf(terms.entryFee * BigInt(playerCount), tournament.sponsorship) && (
            <Note>
              {t(
                'Blokaz was not taking entry fees when joining closed, so whoever added to the pool gets that back at the end. The prizes are what the players paid.',
              )}
            </Note>
          )}
        <ActingAs account={part?.player}>
          <NextStep
            tournament={tournament}
            board={board}
            part={part}
            token={token}
            now={now}
            about={aboutQuery}
          />
        </ActingAs>
        {stage === 'upcoming' && <AddToCalendar tournament={tournament} />}
      </Hero>
      {part?.seat.joined && status === 'open' && terms.startTime - now > REMINDER_SECONDS && (
        <LazyOffer kind="tournament" />
      )}
      {stage === 'review' && standings}
      {isOrganiser && (
        <ActingAs account={creator}>
          <Organiser tournament={tournament} stage={stage} about={about} token={token} now={now} />
        </ActingAs>
      )}
      <AboutCard about={about} />
      {stage !== 'review' && standings}
      {terms.referee && now > terms.endTime && !tournament.isHidden && (
        <Strikes tournament={tournament} />
      )}
      {tournament.series && <SeriesCard tournament={tournament} now={now} />}
      <Terms
        tournament={tournament}
        token={token}
        hasPrizes={hasPrizes}
        gate={about?.gate}
        canFill={now <= terms.joinDeadline}
      />
      {hasPrizes && now < terms.endTime && (connected === creator || !terms.referee) && (
        <Sponsor tournament={tournament} token={token} />
      )}
    </>
  );
}

function OneTournament({ id }: { id: bigint }): ReactNode {
  const { all: accounts } = useAccounts();
  const [page, onPage] = useState(0);
  // Keep the old data while connecting a wallet or turning a page, so that what was typed is not lost.
  const query = useRead(
    ['tournament', id, accounts],
    (blokaz) => readTournament(blokaz, id, accounts),
    {
      isLive: true,
      progressOf,
      placeholderData: (before) => (before ? { ...before, part: undefined } : undefined),
    },
  );
  const player = query.data?.part?.player ?? accounts[0];
  const boardQuery = useRead(
    ['standings', id, page, player],
    (blokaz) => readBoard(blokaz, id, page, player),
    {
      isLive: true,
      watch: [`tournament:${id}`],
      placeholderData: (before) =>
        before && { ...before, own: before.own?.player === player ? before.own : undefined },
    },
  );
  const name = query.data && nameOf(query.data.tournament);

  return (
    <Page
      title={name ?? t('Tournament')}
      back="/tournaments"
      actions={
        query.data && (
          <>
            <ReportButton about="tournament" target={id} />
            <ShareButton tournament={query.data.tournament} />
          </>
        )
      }
    >
      <Loaded query={query}>
        {(found) =>
          found ? (
            <WithTokens ledger="BlokzGame">
              {(tokenAt) => (
                <Loaded query={boardQuery}>
                  {(board) => (
                    <Details
                      {...{ ...withIndexed(found, board), board, page, onPage }}
                      token={tokenAt(found.tournament.terms.token)}
                    />
                  )}
                </Loaded>
              )}
            </WithTokens>
          ) : (
            <Empty
              icon={SearchX}
              title={t('There is no tournament with this number')}
              action={<ButtonLink href="/tournaments">{t('See all tournaments')}</ButtonLink>}
            />
          )
        }
      </Loaded>
    </Page>
  );
}

export function TournamentScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  return <OneTournament key={id} id={id} />;
}
