import {
  canPlayTurn,
  getSeat,
  isVoid,
  type Standing,
  type Token,
  type Tournament,
} from '@blokaz/sdk';
import { ChevronLeft, ChevronRight, CirclePlay, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { usePerson } from '../../../chain/names/names.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { wordError } from '../../../chain/wordError.ts';
import { formatNumber } from '../../../platform/format.ts';
import { toast } from '../../../platform/toasts.ts';
import { IconButton } from '../../../platform/ui/Button.tsx';
import { Rank } from '../../../platform/ui/Rank.tsx';
import { t } from '../../../platform/words.ts';
import { Accuracy, AccuracyNote } from '../../coach/Accuracy.tsx';
import { PAGE_ROWS, type Board } from './board.ts';

/** This many rows are in sight at once. A player whose row is not among them gets a pinned copy of it. */
const IN_SIGHT = 6;

interface RowProps {
  row: Standing;
  tournament: Tournament;
  token: Token;
  children?: ReactNode;
}

const isUnderWay = ({ status, canFinalize }: Tournament): boolean =>
  status === 'open' && !canFinalize;

export function WatchButton({
  tournamentId,
  player,
}: {
  tournamentId: bigint;
  player: Standing['player'];
}): ReactNode {
  const [, navigate] = useLocation();
  const blokaz = useBlokaz();
  async function watch(): Promise<void> {
    const { openGameId } = await getSeat(blokaz, { tournamentId, player });
    if (!(await canPlayTurn(blokaz, openGameId))) toast(t('They are not playing at the moment'));
    else navigate(`/g/${openGameId}`);
  }
  return (
    <IconButton
      icon={Eye}
      label={t('Watch {name} live', { name: usePerson(player).name })}
      onClick={() => void watch().catch((error) => toast(wordError(error)))}
    />
  );
}

function Row({ row, tournament, token, children }: RowProps): ReactNode {
  const amount = formatAmount(row.prize, token);
  return (
    <div className="flex min-h-11 items-center gap-2">
      {row.score > 0 ? (
        <Rank rank={row.place} />
      ) : (
        <span className="w-8 shrink-0 text-center text-muted">–</span>
      )}
      <div className="min-w-0 flex-1 py-0.5">
        <div className="flex items-center justify-between gap-1">
          <PlayerName address={row.player} />
          {row.score > 0 && (
            <Link
              href={`/g/${row.gameId}`}
              title={t('Watch this game')}
              className="-my-2.5 flex min-h-11 shrink-0 items-center gap-1.5 rounded-xl px-2 font-semibold hover:text-gold"
            >
              {formatNumber(row.score)}
              <CirclePlay size={18} className="text-muted" />
            </Link>
          )}
        </div>
        <div className="flex flex-wrap justify-between gap-x-2 pe-2">
          <span className="text-xs text-gold">
            {row.prize > 0n &&
              (isUnderWay(tournament)
                ? t('Would win {amount}', { amount })
                : t('Wins {amount}', { amount }))}
          </span>
          <Accuracy review={row.review} />
        </div>
      </div>
      {children}
    </div>
  );
}

/** Says how far the player is from a prize. Tying with the last paid place is enough, since a tie shares it. */
function describeDistance({ own, lastPaid }: Board, tournament: Tournament): string | undefined {
  if (!own || tournament.prizePool === 0n || isVoid(tournament)) return undefined;
  const gap = Math.abs(own.score - lastPaid);
  if (!isUnderWay(tournament))
    return own.score > 0 && own.score < lastPaid
      ? t('You were {count, plural, one {# point} other {# points}} short of the prizes.', {
          count: gap,
        })
      : undefined;
  if (own.score < lastPaid)
    return t('You are {count, plural, one {# point} other {# points}} short of the prizes.', {
      count: gap,
    });
  if (own.score === 0) return t('A paid place is free, so any score would win a prize for now.');
  if (lastPaid === 0) return t('You are in the prizes for now.');
  return gap === 0
    ? t('You hold the last paid place for now.')
    : t('You are {count, plural, one {# point} other {# points}} above the last paid place.', {
        count: gap,
      });
}

interface StandingsProps {
  tournament: Tournament;
  board: Board;
  token: Token;
  page: number;
  onPage(page: number): void;
  /** The button to show on a row, if any. */
  actionOf(row: Standing): ReactNode;
}

export function Standings({ board, page, onPage, actionOf, ...props }: StandingsProps): ReactNode {
  const { tournament } = props;
  const { standings, own } = board;
  const count = tournament.playerCount;
  if (count === 0)
    return (
      <p className="text-muted">
        {isUnderWay(tournament) ? t('No players yet.') : t('No players.')}
      </p>
    );
  const distance = describeDistance(board, tournament);
  const isInSight = standings.slice(0, IN_SIGHT).some(({ player }) => player === own?.player);
  const first = page * PAGE_ROWS + 1;
  const last = Math.min((page + 1) * PAGE_ROWS, count);
  return (
    <div className="flex flex-col gap-2">
      {own && !isInSight ? (
        <div
          role="group"
          aria-label={t('Your place')}
          className="sticky top-1 z-10 -mx-2 rounded-xl bg-raised py-1 ps-2 shadow-lg"
        >
          <Row {...props} row={own} />
          {distance && <p className="pe-2 pb-1 text-xs text-cyan-200">{distance}</p>}
        </div>
      ) : (
        distance && <p className="text-sm text-cyan-200">{distance}</p>
      )}
      <ol aria-label={t('Standings')} className="-me-2 grid grid-cols-1 gap-1">
        {standings.map((row) => (
          <li key={row.player}>
            <Row {...props} row={row}>
              {actionOf(row)}
            </Row>
          </li>
        ))}
      </ol>
      {(count > PAGE_ROWS || page > 0) && (
        <nav
          aria-label={t('Pages')}
          className="flex items-center justify-between text-sm text-muted rtl:[&_svg]:-scale-x-100"
        >
          <IconButton
            icon={ChevronLeft}
            label={t('Higher places')}
            disabled={page === 0}
            onClick={() => onPage(page - 1)}
          />
          {t('{first, number}–{last, number} of {count, number}', {
            first: Math.min(first, last),
            last,
            count,
          })}
          <IconButton
            icon={ChevronRight}
            label={t('Lower places')}
            disabled={last === count}
            onClick={() => onPage(page + 1)}
          />
        </nav>
      )}
      <AccuracyNote rows={standings} />
    </div>
  );
}
