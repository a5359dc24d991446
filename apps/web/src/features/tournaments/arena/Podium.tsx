import type { Tournament } from '@blokaz/sdk';
import { Columns2, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { chainName } from '../../../chain/names/chainName.ts';
import { Face } from '../../../chain/names/Face.tsx';
import { usePerson } from '../../../chain/names/names.ts';
import { usePlayer } from '../../../chain/wallets/player.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Loading } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { NO_FIGURES, wordServersFigures } from './ArenaStandings.tsx';
import { placeAndScoreOf } from './Leaders.tsx';
import type { Place } from './show.ts';
import type { Showing } from './useShow.tsx';

const STEPS = ['h-12 bg-gold', 'h-9 bg-slate-300', 'h-7 bg-orange-400'];
const ORDER = ['order-2', 'order-1', 'order-3'];

function Step({ winner, index }: { winner: Place; index: number }): ReactNode {
  const { owner, picture, name, isProgram } = usePerson(winner.player);
  const isYou = usePlayer() === winner.player;
  return (
    <li
      className={`grid w-1/3 min-w-0 animate-rise grid-cols-1 justify-items-center gap-0.5 text-center ${ORDER[index]}`}
    >
      <Face owner={owner} picture={picture} />
      <bdi translate="no" className="max-w-full truncate text-xs font-medium">
        {isYou ? t('You') : name}
      </bdi>
      {isProgram && <span className="text-[10px]/none text-cyan-300">{t('Program')}</span>}
      <span
        className={`grid w-full place-items-center rounded-t-lg text-sm font-bold text-ink ${STEPS[winner.place - 1]}`}
      >
        {placeAndScoreOf(winner)}
      </span>
    </li>
  );
}

function describeOwn(
  places: Place[],
  player: Address | undefined,
  isOpen: boolean,
): string | undefined {
  const own = places.find((place) => place.player === player);
  if (!own || own.score === 0) return undefined;
  if (places.length < 2) return t('Nobody else came, so there is no winner.');
  const standing = { place: own.place, count: places.length };
  if (isOpen && places.some(({ isPartial }) => isPartial))
    return t(
      'You are number {place} of {count, number} so far. Some turns are not opened yet.',
      standing,
    );
  const isTied = places.some((other) => other !== own && other.place === own.place);
  if (own.place === 1) return isTied ? t('You tied for first!') : t('You came first!');
  return isTied
    ? t('You are number {place} of {count, number}, in a tie.', standing)
    : t('You are number {place} of {count, number}.', standing);
}

export function Podium({
  tournament,
  showing,
}: {
  tournament: Tournament;
  showing: Showing;
}): ReactNode {
  const { show, places, known, dealer } = showing;
  const player = usePlayer();
  const { id, status, prizePool } = tournament;
  const isWhole = known === dealer.arena.rounds;
  const winners = isWhole ? places.filter(({ score }) => score > 0).slice(0, STEPS.length) : [];
  const source = show?.isFromChain
    ? isWhole
      ? t('These are the scores that {chain} has.', { chain: chainName() })
      : NO_FIGURES
    : wordServersFigures();
  return (
    <>
      {!isWhole && !show?.isFromChain && <Loading>{t('Adding up…')}</Loading>}
      <p className="text-center text-lg font-semibold empty:hidden">
        {isWhole && describeOwn(places, player, status === 'open')}
      </p>
      <ol aria-label={t('Podium')} className="flex items-end justify-center gap-1 empty:hidden">
        {winners.map((winner, index) => (
          <Step key={winner.player} winner={winner} index={index} />
        ))}
      </ol>
      {(isWhole || show?.isFromChain) && (
        <p className="text-center text-xs text-muted">
          {status === 'settled' && !show?.isFromChain
            ? t('It is scored on {chain} too: see the results.', { chain: chainName() })
            : source}
        </p>
      )}
      <div className="pinned flex flex-wrap gap-2.5 *:flex-1 *:whitespace-nowrap">
        {winners.length > 1 && (
          <ButtonLink icon={Columns2} href={`/t/${id}/compare`}>
            {t('Compare')}
          </ButtonLink>
        )}
        <ButtonLink look="primary" icon={Trophy} href={`/t/${id}`}>
          {prizePool > 0n ? t('Prizes') : t('Results')}
        </ButtonLink>
      </div>
    </>
  );
}
