import { Medal, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { ShowMore } from '../../../chain/reading/Paged.tsx';
import { usePages } from '../../../chain/reading/usePages.ts';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { formatNumber, formatPercent } from '../../../platform/format.ts';
import { rich } from '../../../platform/rich.tsx';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Check } from '../../../platform/ui/Field.tsx';
import { Empty } from '../../../platform/ui/states.tsx';
import { Tabs } from '../../../platform/ui/Tabs.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { MintButton } from '../../trophies/MintButton.tsx';
import { readOwn, type Own } from '../ranked/ownBest.ts';
import { readBoard, type Filter } from './board.ts';
import { BoardRow } from './BoardRow.tsx';
import { Unrecorded } from './Unrecorded.tsx';

const NAMES = {
  top: tIn('tab for the highest scores', 'Top'),
  near: t('Near you'),
  friends: t('Friends'),
};
type List = keyof typeof NAMES;
export const LISTS = Object.keys(NAMES) as List[];

/** Below this rank, a player would have to scroll to find their row. */
const FIRST_SCREEN = 7;

function describeRank({ rank, playerCount, percentile }: Own): string {
  if (!rank) return t('Outside the top 50');
  if (!playerCount) return t('Rank {rank, number}', { rank });
  return percentile && rank > 1
    ? t('Rank {rank, number} of {players, number}, ahead of {percent}', {
        rank,
        players: playerCount,
        percent: formatPercent(percentile / 100),
      })
    : t('Rank {rank, number} of {players, number}', { rank, players: playerCount });
}

interface WeekProps {
  epoch: bigint;
  isCurrent: boolean;
  /** With none, it is the top, or the rows near a player who is far from it. */
  list?: List;
  hrefOf(list: List): string;
  now: number;
}

export function Week({ epoch, isCurrent, list: asked, hrefOf, now }: WeekProps): ReactNode {
  const { server } = useBlokaz();
  const { all: accounts } = useAccounts();
  const player = accounts[0];
  const [hidesPrograms, setHidesPrograms] = useState(false);
  const watch = [`week:${epoch}`];
  const { data: own } = useRead(
    ['own rank', epoch, accounts],
    (blokaz) => readOwn(blokaz, epoch, accounts),
    {
      isLive: true,
      watch,
      enabled: player !== undefined,
    },
  );
  const hasLists = server !== undefined && player !== undefined;
  const isFar = (own?.rank ?? 0) > FIRST_SCREEN && own?.playerCount !== undefined;
  const list = hasLists ? (asked ?? (isFar ? 'near' : 'top')) : 'top';
  const isFriends = list === 'friends';
  const filter: Filter = {
    friendsOf: isFriends ? player : undefined,
    around: list === 'near' ? player : undefined,
    programs: hidesPrograms ? false : undefined,
  };
  const board = usePages({
    queryKey: ['leaderboard', epoch, filter],
    watch,
    beats: 1,
    read: (blokaz, cursor) => readBoard(blokaz, epoch, filter, cursor),
  });
  const tabs = Object.fromEntries(LISTS.map((name) => [NAMES[name], hrefOf(name)]));
  const play = isCurrent && (
    <ButtonLink look="primary" href="/ranked" className="shrink-0">
      {t('Play ranked')}
    </ButtonLink>
  );
  const noFriends = (
    <Empty
      icon={Users}
      title={t('No friend has a score here')}
      action={<ButtonLink href="/friends">{t('Find friends')}</ButtonLink>}
    >
      {t('Follow someone from their profile, or on Farcaster.')}
    </Empty>
  );
  const nobody = (
    <Empty
      icon={Medal}
      title={isCurrent ? t('No scores yet this week') : t('Nobody played that week')}
      action={play}
    >
      {isCurrent && t('The first ranked game takes first place.')}
    </Empty>
  );

  return (
    <>
      {hasLists && <Tabs label={t('Boards')} tabs={tabs} current={NAMES[list]} />}
      {isCurrent && <Unrecorded own={own} />}
      <Loaded query={board}>
        {(rows) => (
          <>
            {rows.length > 0 && (
              <div className="flex items-center justify-between gap-3">
                <p className="text-muted">
                  {own ? (
                    <>
                      {rich('Your best: {score}', {
                        score: <strong className="text-white">{formatNumber(own.score)}</strong>,
                      })}
                      <span className="block text-sm">{describeRank(own)}</span>
                    </>
                  ) : (
                    t('Tap a row to watch its game.')
                  )}
                </p>
                {play}
              </div>
            )}
            {!isCurrent && <MintButton contest={{ kind: 'week', id: epoch }} />}
            {rows.length > 0 && (
              <ol aria-label={t('Top scores')} className="grid grid-cols-1 gap-1.5">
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
          </>
        )}
      </Loaded>
      {server && (hidesPrograms || Boolean(board.data?.length)) && (
        <Check checked={hidesPrograms} onChange={setHidesPrograms}>
          {t('Hide declared programs')}
        </Check>
      )}
    </>
  );
}
