import { getCurrentEpoch, getLeaderboard, getWeeklyBest, WEEK_SECONDS } from '@blokaz/sdk';
import { ChevronLeft, ChevronRight, CirclePlay, Medal, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { Loaded } from '../../network/Loaded.tsx';
import { MintButton } from '../../trophies/MintButton.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { usePlayer } from '../../player/player.ts';
import { refresh } from '../../network/queries.ts';
import { parseId, useChainNow, useRead } from '../../network/useRead.ts';
import { ButtonLink, IconButton } from '../../ui/Button.tsx';
import { formatAgo, formatDuration, formatNumber } from '@blokaz/look';
import { Page } from '../../ui/Page.tsx';
import { Rank } from '../../ui/Rank.tsx';
import { Empty } from '../../ui/states.tsx';
import { usePull } from '../../ui/usePull.ts';

const FRESH = { isLive: true };
const DATES = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

function Week({
  epoch,
  isCurrent,
  now,
}: {
  epoch: bigint;
  isCurrent: boolean;
  now: number;
}): ReactNode {
  const player = usePlayer();
  const board = useRead(['leaderboard', epoch], (blokaz) => getLeaderboard(blokaz, epoch), FRESH);
  const best = useRead(
    ['weekly best', epoch, player],
    (blokaz) => getWeeklyBest(blokaz, { epoch, player: player! }),
    {
      ...FRESH,
      enabled: player !== undefined,
    },
  );
  const rank = (board.data?.findIndex((entry) => entry.player === player) ?? -1) + 1;
  const play = isCurrent && (
    <ButtonLink look="primary" href="/ranked">
      Play ranked
    </ButtonLink>
  );

  return (
    <Loaded query={board}>
      {(entries) =>
        entries.length === 0 ? (
          <Empty
            icon={Medal}
            title={isCurrent ? 'No scores yet this week' : 'Nobody played that week'}
            action={play}
          >
            {isCurrent && 'The first ranked game takes first place.'}
          </Empty>
        ) : (
          <>
            <div className="flex items-center justify-between gap-3">
              <p className="text-muted">
                {best.data ? (
                  <>
                    Your best: <strong className="text-white">{formatNumber(best.data)}</strong>
                    {rank > 0 ? `, rank ${rank}` : ', outside the top 50'}
                  </>
                ) : (
                  'Tap a row to watch its game.'
                )}
              </p>
              {play}
            </div>
            {!isCurrent && <MintButton contest={{ kind: 'week', id: epoch }} />}
            <ol aria-label="Top scores" className="grid grid-cols-1 gap-1.5">
              {entries.map((entry, index) => (
                <li
                  key={entry.player}
                  aria-current={entry.player === player || undefined}
                  className="rounded-xl bg-panel hover:bg-raised aria-[current]:ring-2 aria-[current]:ring-gold"
                >
                  <Link
                    href={`/g/${entry.gameId}`}
                    className="flex items-center gap-3 rounded-xl px-3 py-2"
                  >
                    <Rank rank={index + 1} />
                    <span className="grid min-w-0 flex-1 grid-cols-1 justify-items-start">
                      <PlayerName address={entry.player} />
                      <span className="text-xs text-muted">
                        {formatAgo(now - entry.submittedAt)}
                      </span>
                    </span>
                    <span className="text-lg font-semibold">{formatNumber(entry.score)}</span>
                    <CirclePlay size={18} className="shrink-0 text-muted" />
                  </Link>
                </li>
              ))}
            </ol>
          </>
        )
      }
    </Loaded>
  );
}

export function LeaderboardScreen(): ReactNode {
  const now = useChainNow();
  const current = useRead(['epoch'], (blokaz) => getCurrentEpoch(blokaz), FRESH);
  const [query, setQuery] = useSearchParams();
  const wanted = parseId(query.get('week'));
  const { isPulled, handlers } = usePull(() => void refresh());

  return (
    <Page
      title="Leaderboard"
      actions={<IconButton icon={RotateCw} label="Refresh" onClick={() => void refresh()} />}
      {...handlers}
    >
      {isPulled && <p className="text-center text-sm text-muted">Let go to refresh</p>}
      <Loaded query={current}>
        {(thisWeek) => {
          const epoch = wanted !== undefined && wanted < thisWeek ? wanted : thisWeek;
          const weeksAgo = Number(thisWeek - epoch);
          const show = (week: bigint): void =>
            setQuery(week < thisWeek ? { week: String(week) } : {}, { replace: true });
          const start = Number(epoch) * WEEK_SECONDS;
          const end = start + WEEK_SECONDS;
          const dates = DATES.formatRange(start * 1000, (end - 1) * 1000);
          return (
            <>
              <div className="flex items-center rounded-2xl bg-well p-1 text-center">
                <IconButton
                  icon={ChevronLeft}
                  label="Earlier week"
                  onClick={() => show(epoch - 1n)}
                />
                <div className="flex-1 leading-tight">
                  <h2 className="font-semibold">
                    {['This week', 'Last week'][weeksAgo] ?? `${weeksAgo} weeks ago`}
                  </h2>
                  <p className="text-sm text-muted">
                    {`Week ${epoch} · ${weeksAgo === 0 ? `Ends in ${formatDuration(end - now)}` : dates}`}
                  </p>
                </div>
                <IconButton
                  icon={ChevronRight}
                  label="Later week"
                  disabled={weeksAgo === 0}
                  onClick={() => show(epoch + 1n)}
                />
              </div>
              <Week epoch={epoch} isCurrent={weeksAgo === 0} now={now} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
