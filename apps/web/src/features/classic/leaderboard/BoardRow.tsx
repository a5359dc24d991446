import { isServerGame } from '@blokaz/api';
import { BadgeCheck, CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { chainName } from '../../../chain/names/chainName.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { formatNumber } from '../../../platform/format.ts';
import { formatAgo } from '../../../platform/formatAgo.ts';
import { Rank } from '../../../platform/ui/Rank.tsx';
import { t } from '../../../platform/words.ts';
import type { Row } from './board.ts';

export function BoardRow({
  row,
  isOwn,
  now,
}: {
  row: Row;
  isOwn: boolean;
  now: number;
}): ReactNode {
  const { rank, player, score, gameId, submittedAt } = row;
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
            <span className="grow text-xs text-muted">{formatAgo(now - submittedAt)}</span>
            <span className="flex items-center gap-1 text-xs text-muted">
              {!isServerGame(gameId) && <BadgeCheck size={13} className="text-green-300" />}
              {isServerGame(gameId)
                ? t('Checked by the server')
                : t('Checked on {chain}', { chain: chainName() })}
            </span>
          </span>
        </span>
      </Link>
    </li>
  );
}
