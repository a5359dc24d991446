import {
  attemptsOf,
  canPlayTurn,
  decidedAt,
  finalizeTournament,
  TOURNAMENT_LIMITS,
  tournamentStageOf,
  type Seat,
  type Token,
  type Tournament,
  type TournamentStage,
} from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { fundingErrand } from '../../../chain/keys/playKeys.ts';
import { Winnings } from '../../../chain/money/Winnings.tsx';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../../chain/sending/ActionNote.tsx';
import { useErrand } from '../../../chain/sending/useErrand.ts';
import { ConnectButton } from '../../../chain/wallets/ConnectButton.tsx';
import { recordedSlot } from '../../../game/runs/driver.ts';
import { formatDuration } from '../../../platform/format.ts';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { AskForBackup } from '../../people/guests/Backup.tsx';
import { MintButton } from '../../trophies/MintButton.tsx';
import type { About } from '../about.ts';
import { explainClosed, isRefunding } from '../describe.ts';
import { Join } from '../Join.tsx';
import { Scoring, ShowLink, UnlessOwnSeatIsShut } from './ArenaStep.tsx';
import { scoresOf, type Board } from './board.ts';
import { Leave, Left } from './Leave.tsx';

/** The connected player's part in the tournament. */
export interface Part {
  player: Address;
  seat: Seat;
  canLeave: boolean;
  hasLeft: boolean;
  /** The prize or refund that is not credited yet. `status` is the tournament's status when this was read. */
  due: bigint | null;
  status: Tournament['status'];
}

interface StepProps {
  tournament: Tournament;
  board: Board;
  about: UseQueryResult<About>;
  part?: Part;
  token: Token;
  now: number;
}

const BLOCKED = t(
  'Blokaz was not taking entry fees when joining closed, which may have kept players out.',
);

/** A sentence on how the tournament ended, if it has. */
function describeOutcome(
  stage: TournamentStage,
  { tournament, board, now }: StepProps,
): string | undefined {
  if (stage === 'cancelled')
    return t('The organiser cancelled it, so everyone gets their money back.');
  if (stage === 'void' || stage === 'refunded')
    return tournament.joiningWasBlocked
      ? `${BLOCKED} ${t('So everyone gets their money back.')}`
      : t('It had fewer than two players, or no score, so everyone gets their money back.');
  if (stage !== 'decided' && stage !== 'settled') return undefined;
  if (!board.hasScore && tournament.hasStrikes)
    return t(
      'The referee struck every score, so nobody wins. Any prize money goes to Blokaz’s weekly pool.',
    );
  if (stage === 'decided' && tournament.terms.format === 'arena' && now >= decidedAt(tournament))
    return t('Play is over. Turns that are not opened still count until somebody settles it.');
  return stage === 'decided'
    ? t('Play is over, and these results are final.')
    : t('Play is over, and the prizes have been awarded.');
}

function Outcome({
  tournament: { id, status, pagesLeft },
  board,
  token,
  stage,
  part,
}: StepProps & { part: Part; stage: TournamentStage }): ReactNode {
  const { player, seat, due } = part;
  const hasPrizes = stage === 'decided' || stage === 'settled';
  const amount = hasPrizes ? (board.own?.prize ?? 0n) : seat.paid;
  const isLong = pagesLeft > 1;
  return (
    <>
      {isLong && (
        <Note>
          {t(
            'The scores are counted on the network before anyone is paid. That takes {count, plural, one {# more transaction} other {# more transactions}}, which anyone can send.',
            { count: pagesLeft },
          )}
        </Note>
      )}
      {/* Wait until `part` has caught up with the tournament's status, or its amount may be stale. */}
      {!isLong && part.status === status && (
        <Winnings
          player={player}
          token={token}
          amount={amount}
          ledger="BlokzGame"
          what={hasPrizes ? 'prize' : 'refund'}
          settle={stage === 'settled' && due === 0n ? undefined : [id]}
        />
      )}
      {/* Claiming finalizes too, so a winner needs only that button. */}
      {status === 'open' && (amount === 0n || isLong) && (
        <ActionButton
          name={`finalize:${id}`}
          fees={{ entry: { tournamentId: id }, isUpkeep: true }}
          action={(blokaz, wallet, options) =>
            finalizeTournament(blokaz, wallet, { tournamentId: id, ...options })
          }
        >
          {t('Finalize the results')}
        </ActionButton>
      )}
      {status === 'settled' && <MintButton contest={{ kind: 'tournament', id }} />}
    </>
  );
}

function Entered({
  tournament,
  token,
  now,
  part: { player, seat, canLeave },
}: StepProps & { part: Part }): ReactNode {
  const { id, terms, playerCount, prizePool } = tournament;
  const { left, next } = attemptsOf(tournament, seat, now);
  const joining = useErrand(fundingErrand({ href: `/t/${id}` }));
  const run = useSaved(recordedSlot(useBlokaz(), player, id));
  const isLive = terms.format === 'live' && seat.openGameId !== 0n;
  // The contract still lists a Live game as open after its turn has expired, so check that it can be played.
  const { data: turn } = useRead(
    ['turn', seat.openGameId],
    (blokaz) => canPlayTurn(blokaz, seat.openGameId),
    {
      enabled: isLive,
      isLive: true,
    },
  );
  const isHere = run?.gameId === String(seat.openGameId);
  const isElsewhere = seat.openGameId !== 0n && !isLive && !isHere;
  const canGoOn = isLive ? turn : isHere;
  const goOn =
    !isLive && run?.status !== 'playing' ? t('Submit your score') : t('Continue your game');
  return (
    <>
      <Note tone="good">
        {now < terms.endTime && terms.format !== 'arena'
          ? t(
              '{count, plural, one {You are in, with # attempt left.} other {You are in, with # attempts left.}}',
              { count: left },
            )
          : t('You are in.')}
      </Note>
      {isElsewhere && (
        <Note tone="warning">
          {t(
            'Your last attempt is open on the device that started it. It counts only once you submit it there.',
          )}
        </Note>
      )}
      {turn === false && (
        <Note>{t('Your last game ran out of time. The score that you had banked counts.')}</Note>
      )}
      {playerCount === 1 && prizePool > 0n && now <= terms.joinDeadline && (
        <Note>
          {t(
            'You are the only player so far. Anyone who joins at the last moment and outscores you takes first prize.',
          )}
        </Note>
      )}
      {prizePool > 0n && <AskForBackup />}
      <ActionNote of={joining} />
      {(canGoOn || (next !== undefined && canGoOn !== undefined)) && (
        <ButtonLink look="primary" icon={Play} href={`/t/${id}/play`}>
          {canGoOn ? goOn : t('Play now')}
        </ButtonLink>
      )}
      {terms.format === 'arena' && <ShowLink tournament={tournament} now={now} isSeated />}
      {canLeave && <Leave tournament={tournament} token={token} paid={seat.paid} />}
    </>
  );
}

/** What a visitor can do now: join, play, wait or claim. */
export function NextStep(props: StepProps): ReactNode {
  const { tournament, board, about, part, token, now } = props;
  const stage = tournamentStageOf(tournament, now, scoresOf(board));
  if (stage === 'unknown')
    return (
      <Note tone="warning">{t('This tournament needs a newer Blokaz. Update to take part.')}</Note>
    );
  const isArena = tournament.terms.format === 'arena';
  const replays = isArena && tournament.playerCount > 0 && stage !== 'cancelled' && (
    <ShowLink tournament={tournament} now={now} />
  );
  if (stage === 'scoring')
    return (
      <>
        <Scoring tournament={tournament} now={now} />
        {replays}
      </>
    );
  // An Arena with no prize may have been played but never scored on the chain, so do not report a refund.
  if (isArena && tournament.prizePool === 0n && (stage === 'void' || stage === 'refunded'))
    return replays || <Note>{t('Nobody joined.')}</Note>;
  const outcome = describeOutcome(stage, props);
  if (outcome) {
    return (
      <>
        <UnlessOwnSeatIsShut tournament={tournament}>
          <Note>{outcome}</Note>
          {part ? <Outcome {...props} part={part} stage={stage} /> : <ConnectButton />}
        </UnlessOwnSeatIsShut>
        {replays}
      </>
    );
  }
  if (stage === 'review')
    return (
      <Note>
        {t(
          'Play is over. The referee can strike scores for {duration} more, and then the results are final.',
          { duration: formatDuration(decidedAt(tournament) - now) },
        )}
      </Note>
    );
  const closed = explainClosed(tournament, now);
  const graceLeft = tournament.terms.endTime + TOURNAMENT_LIMITS.grace - now;
  return (
    <>
      {stage === 'closing' && (
        <Note>
          {t('Any games under way have {duration} to finish.', {
            duration: formatDuration(graceLeft),
          })}
        </Note>
      )}
      {isRefunding(tournament, now) && (
        <Note>
          {tournament.joiningWasBlocked ? BLOCKED : t('Fewer than two players joined.')}{' '}
          {t('So there are no prizes, and all that was paid can be claimed back once it ends.')}
        </Note>
      )}
      {part?.seat.joined ? (
        <Entered {...props} part={part} />
      ) : part?.hasLeft ? (
        <Left tournament={tournament} token={token} player={part.player} />
      ) : closed ? (
        <Note>{closed}</Note>
      ) : (
        <Join tournament={tournament} about={about} token={token} now={now} />
      )}
      {!part?.seat.joined && replays}
    </>
  );
}
