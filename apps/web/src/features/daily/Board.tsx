import * as api from '@blokaz/api';
import { callServer, explainError } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useRead } from '../../chain/reading/useRead.ts';
import { callAs } from '../../chain/server/session.ts';
import { useSession } from '../../chain/wallets/player.ts';
import { wordError } from '../../chain/wordError.ts';
import { formatNumber, formatPercent } from '../../platform/format.ts';
import { Rank } from '../../platform/ui/Rank.tsx';
import { Loading } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { Histogram } from './Histogram.tsx';
import { adoptCounted } from './savedTries.ts';
import { percentiles } from './shareDaily.ts';
import { standingScore, useFirstTry } from './tries.ts';

type Figures = api.AnswerOf<typeof api.getDaily>;
type Circle = api.AnswerOf<typeof api.getDailyFriends>;

function useFigures(day: number, score?: number): UseQueryResult<Figures> {
  return useRead(['daily', day, score], (blokaz) =>
    callServer(blokaz, api.getDaily, { day, score }),
  );
}

/** The person's own result and their friends'. This may sign the player in silently. */
function useCircle(day: number): UseQueryResult<Circle> {
  const { player } = useSession();
  const query = useRead(
    ['daily', 'friends', day, player?.address],
    (blokaz) => callAs(blokaz, player!, api.getDailyFriends, { day }),
    { enabled: Boolean(player) },
  );
  // A link can turn up an earlier try of theirs, which then counts in place of this device's.
  const score = query.data?.own?.score;
  useEffect(() => void (score !== undefined && adoptCounted(day, score)), [day, score]);
  return query;
}

function describeStanding({ players, standing }: Figures): string {
  if (players <= 1) return t('Nobody else is on the board yet.');
  const { rank, percentile } = standing!;
  return percentile > 0
    ? t('Better than {percent} of the others: number {rank, number} of {players, number}.', {
        percent: formatPercent(percentile / 100),
        rank,
        players,
      })
    : t('Number {rank, number} of {players, number}.', { rank, players });
}

/** A sentence on how a score ranks on the day's board. */
export function Standing({ day, score }: { day: number; score: number }): ReactNode {
  useCircle(day);
  const { data, isError } = useFigures(day, score);
  useEffect(() => {
    if (data && data.players > 1) percentiles.set(day, data.standing!.percentile);
  }, [day, data]);
  if (data) return describeStanding(data);
  return isError ? t('It is on the board, which cannot be reached now.') : t('It is on the board.');
}

function Friends({ own, friends }: Circle): ReactNode {
  if (friends.length === 0)
    return <p className="text-sm text-muted">{t('Nobody you follow is on this board.')}</p>;
  const all = (own ? [own, ...friends] : friends).toSorted((a, b) => b.score - a.score);
  return (
    <ol
      aria-label={t('Friends')}
      tabIndex={0}
      className="-m-0.5 grid max-h-61 grid-cols-1 gap-1 overflow-y-auto p-0.5"
    >
      {all.map((one) => (
        <li
          key={one.player}
          aria-current={one === own || undefined}
          className="flex items-center gap-2 rounded-xl bg-ink py-1 ps-1 pe-3 aria-[current]:ring-2 aria-[current]:ring-gold"
        >
          <Rank rank={all.findIndex(({ score }) => score === one.score) + 1} />
          <span className="grid min-w-0 flex-1 grid-cols-1 justify-items-start">
            <PlayerName address={one.player} />
          </span>
          <span className="font-semibold">{formatNumber(one.score)}</span>
        </li>
      ))}
    </ol>
  );
}

/** A day's scores, and friends' results. */
export function Board({ day }: { day: number }): ReactNode {
  const first = useFirstTry(day);
  const circle = useCircle(day);
  const counted = circle.data?.own?.score ?? first?.score;
  const score = counted ?? (first && standingScore(first));
  const figures = useFigures(day, score);
  const error = circle.error && explainError(circle.error);

  return (
    <Loaded query={figures}>
      {(data) => (
        <>
          <p>
            {score !== undefined && (
              <b className="text-gold">
                {t('{count, plural, one {# point.} other {# points.}}', { count: score })}{' '}
              </b>
            )}
            {counted !== undefined
              ? describeStanding(data)
              : first
                ? t(
                    '{count, plural, one {The board has # player, and not this try.} other {The board has # players, and not this try.}}',
                    { count: data.players },
                  )
                : t(
                    '{count, plural, one {The board has # player.} other {The board has # players.}}',
                    { count: data.players },
                  )}
          </p>
          <Histogram {...data.histogram} score={score} />
          <h3 className="font-semibold">{t('Friends')}</h3>
          {circle.data ? (
            <Friends {...circle.data} />
          ) : circle.isLoading ? (
            <Loading />
          ) : (
            <p className="text-sm text-muted">
              {error && error.code !== 'signed-out'
                ? wordError(error)
                : t('Sign in on your Profile to see your friends’ results.')}
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
