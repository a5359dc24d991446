import { formatAgo, formatNumber } from '@blokaz/look';
import { CirclePlay, Medal, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { ShowMore } from '../../../chain/reading/Paged.tsx';
import { usePages } from '../../../chain/reading/usePages.ts';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Check } from '../../../platform/ui/Field.tsx';
import { Rank } from '../../../platform/ui/Rank.tsx';
import { Empty } from '../../../platform/ui/states.tsx';
import { Accuracy, AccuracyNote } from '../../coach/Accuracy.tsx';
import { MintButton } from '../../trophies/MintButton.tsx';
import { readBoard, readOwn, type Filter, type Own, type Row } from './board.ts';

function describeRank({ rank, playerCount, percentile }: Own): string {
  if (!rank) return 'Outside the top 50';
  const among = playerCount ? ` of ${formatNumber(playerCount)}` : '';
  const ahead = percentile && rank > 1 ? `, ahead of ${percentile}%` : '';
  return `Rank ${formatNumber(rank)}${among}${ahead}`;
}

function BoardRow({ row, isOwn, now }: { row: Row; isOwn: boolean; now: number }): ReactNode {
  const { rank, player, score, gameId, submittedAt, percentile, review } = row;
  return (
    <li
      aria-current={isOwn || undefined}
      className="rounded-xl bg-panel hover:bg-raised aria-[current]:ring-2 aria-[current]:ring-gold"
    >
      <Link href={`/g/${gameId}`} className="flex items-center gap-3 rounded-xl px-3 py-2">
        <Rank rank={rank} />
        <span className="grid min-w-0 flex-1 grid-cols-1">
          <span className="flex items-center gap-2">
            <span className="grid min-w-0 flex-1 grid-cols-1 justify-items-start">
              <PlayerName address={player} />
            </span>
            <span className="text-lg/[1.3] font-semibold">{formatNumber(score)}</span>
            <CirclePlay size={18} className="shrink-0 text-muted" />
          </span>
          <span className="flex flex-wrap justify-end gap-x-2">
            <span className="grow text-xs text-muted">
              {formatAgo(now - submittedAt)}
              {Boolean(percentile) && rank > 1 && ` · ahead of ${percentile}%`}
            </span>
            <Accuracy review={review} />
          </span>
        </span>
      </Link>
    </li>
  );
}

interface WeekProps {
  epoch: bigint;
  isCurrent: boolean;
  /** Show only the player and those whom they follow. */
  isFriends: boolean;
  now: number;
}

export function Week({ epoch, isCurrent, isFriends, now }: WeekProps): ReactNode {
  const { server } = useBlokaz();
  const { all: accounts } = useAccounts();
  const player = accounts[0];
  const [hidesPrograms, setHidesPrograms] = useState(false);
  const filter: Filter = {
    friendsOf: isFriends ? player : undefined,
    programs: hidesPrograms ? false : undefined,
  };
  const watch = [`week:${epoch}`];
  const board = usePages({
    queryKey: ['leaderboard', epoch, filter],
    watch,
    beats: 1,
    read: (blokaz, cursor) => readBoard(blokaz, epoch, filter, cursor),
  });
  const { data: own } = useRead(
    ['own rank', epoch, player],
    (blokaz) => readOwn(blokaz, epoch, player!),
    {
      isLive: true,
      watch,
      enabled: player !== undefined,
    },
  );
  const play = isCurrent && (
    <ButtonLink look="primary" href="/ranked" className="shrink-0">
      Play ranked
    </ButtonLink>
  );
  const noFriends = (
    <Empty
      icon={Users}
      title="No friend has a score here"
      action={<ButtonLink href="/friends">Find friends</ButtonLink>}
    >
      Follow someone from their profile, or on Farcaster.
    </Empty>
  );
  const nobody = (
    <Empty
      icon={Medal}
      title={isCurrent ? 'No scores yet this week' : 'Nobody played that week'}
      action={play}
    >
      {isCurrent && 'The first ranked game takes first place.'}
    </Empty>
  );

  return (
    <>
      <Loaded query={board}>
        {(rows) => (
          <>
            {rows.length > 0 && (
              <div className="flex items-center justify-between gap-3">
                <p className="text-muted">
                  {own ? (
                    <>
                      Your best: <strong className="text-white">{formatNumber(own.score)}</strong>
                      <span className="block text-sm">{describeRank(own)}</span>
                    </>
                  ) : (
                    'Tap a row to watch its game.'
                  )}
                </p>
                {play}
              </div>
            )}
            {!isCurrent && <MintButton contest={{ kind: 'week', id: epoch }} />}
            {rows.length > 0 && (
              <ol aria-label="Top scores" className="grid grid-cols-1 gap-1.5">
                {rows.map((row) => (
                  <BoardRow
                    key={row.player}
                    row={row}
                    isOwn={accounts.includes(row.player)}
                    now={now}
                  />
                ))}
              </ol>
            )}
            {isFriends
              ? rows.every((row) => accounts.includes(row.player)) && noFriends
              : rows.length === 0 && !hidesPrograms && nobody}
            <ShowMore query={board} />
            <AccuracyNote rows={rows} />
          </>
        )}
      </Loaded>
      {server && (hidesPrograms || Boolean(board.data?.length)) && (
        <Check checked={hidesPrograms} onChange={setHidesPrograms}>
          Hide programs that have declared themselves
        </Check>
      )}
    </>
  );
}
