import {
  canPlayTurn,
  explainError,
  getSeat,
  type Standing,
  type Token,
  type Tournament,
} from '@blokaz/sdk';
import { CirclePlay, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { usePerson } from '../../player/names.ts';
import { PlayerName } from '../../player/PlayerName.tsx';
import { formatAmount } from '../../money/tokens.tsx';
import { useBlokaz } from '../../network/useRead.ts';
import { Accuracy, AccuracyNote } from '../../review/Accuracy.tsx';
import { toast } from '../../stores/toasts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { formatNumber } from '@blokaz/look';
import { Rank } from '../../ui/Rank.tsx';

function WatchButton({
  player,
  onClick,
}: Pick<Standing, 'player'> & { onClick(): void }): ReactNode {
  return <IconButton icon={Eye} label={`Watch ${usePerson(player).name} live`} onClick={onClick} />;
}

export function Standings({
  tournament,
  standings,
  token,
}: {
  tournament: Tournament;
  standings: Standing[];
  token: Token;
}): ReactNode {
  const [, navigate] = useLocation();
  const blokaz = useBlokaz();
  const isUnderWay = tournament.status === 'open' && !tournament.canFinalize;

  async function watch({ player }: Standing): Promise<void> {
    const { openGameId } = await getSeat(blokaz, { tournamentId: tournament.id, player });
    if (!(await canPlayTurn(blokaz, openGameId))) toast('They are not playing at the moment');
    else navigate(`/g/${openGameId}`);
  }

  if (standings.length === 0)
    return <p className="text-muted">No players{isUnderWay && ' yet'}.</p>;
  return (
    <>
      <ol aria-label="Standings" className="-mr-2 grid grid-cols-1 gap-1">
        {standings.map((row) => (
          <li key={row.player} className="flex min-h-11 items-center gap-2">
            {row.score > 0 ? (
              <Rank rank={row.place} />
            ) : (
              <span className="w-8 shrink-0 text-center text-muted">–</span>
            )}
            <span className="grid min-w-0 flex-1 grid-cols-1 justify-items-start">
              <PlayerName address={row.player} />
              {row.prize > 0n && (
                <span className="text-xs text-gold">
                  {isUnderWay ? 'Would win' : 'Wins'} {formatAmount(row.prize, token)}
                </span>
              )}
            </span>
            {row.score > 0 && (
              <Link
                href={`/g/${row.gameId}`}
                title="Watch this game"
                className="grid min-h-11 content-center justify-items-end rounded-xl px-2 font-semibold hover:bg-raised"
              >
                <span className="flex items-center gap-1.5">
                  {formatNumber(row.score)}
                  <CirclePlay size={18} className="text-muted" />
                </span>
                <Accuracy review={row.review} />
              </Link>
            )}
            {isUnderWay && tournament.terms.format === 'live' && (
              <WatchButton
                player={row.player}
                onClick={() => void watch(row).catch((error) => toast(explainError(error).message))}
              />
            )}
          </li>
        ))}
      </ol>
      <AccuracyNote rows={standings} />
    </>
  );
}
