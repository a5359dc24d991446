import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { usePerson } from '../../../chain/names/names.ts';
import { usePlayer } from '../../../chain/wallets/player.ts';
import { MiniBoard } from '../../../game/screen/MiniBoard.tsx';
import { formatNumber } from '../../../platform/format.ts';
import { t } from '../../../platform/words.ts';
import type { Place } from './show.ts';

const MEDALS = ['text-gold', 'text-slate-200', 'text-orange-400'];

export const scoreOf = ({ score, isPartial }: Place): string =>
  formatNumber(score) + (isPartial ? '+' : '');

export const placeAndScoreOf = (row: Place): string =>
  t('#{place} · {score}', { place: row.place, score: scoreOf(row) });

function Leader({ leader }: { leader: Place }): ReactNode {
  const { name, isProgram } = usePerson(leader.player);
  const isYou = usePlayer() === leader.player;
  return (
    <>
      <MiniBoard grid={leader.grid} className="mx-auto w-full max-w-16 wide:max-w-none" />
      <span className={`font-semibold ${MEDALS[leader.place - 1] ?? ''}`}>
        {placeAndScoreOf(leader)}
      </span>
      <bdi
        translate="no"
        className={`truncate ${isYou ? 'font-semibold text-white' : 'text-muted'}`}
      >
        {isYou ? t('You') : name}
      </bdi>
      {isProgram && <span className="text-[10px] text-cyan-300">{t('Program')}</span>}
    </>
  );
}

/** The boards of the top three players. With `onPick`, each is a button. */
export function Leaders({
  places,
  onPick,
}: {
  places: Place[];
  onPick?(player: Address): void;
}): ReactNode {
  const box = 'grid w-full grid-cols-1 content-start text-center text-xs/[1.25]';
  return (
    <ol aria-label={t('Leaders')} className="flex justify-center gap-2">
      {places.slice(0, MEDALS.length).map((leader) => (
        <li key={leader.player} className="w-1/3 min-w-0">
          {onPick ? (
            <button
              type="button"
              className={`${box} cursor-pointer`}
              onClick={() => onPick(leader.player)}
            >
              <Leader leader={leader} />
            </button>
          ) : (
            <div className={box}>
              <Leader leader={leader} />
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
