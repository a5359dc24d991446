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
import { NO_FIGURES, wordServersFigures } from './ArenaStandings.tsx';
import { scoreOf } from './Leaders.tsx';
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
        {isYou ? 'You' : name}
      </bdi>
      {isProgram && <span className="text-[10px]/none text-cyan-300">Program</span>}
      <span
        className={`grid w-full place-items-center rounded-t-lg text-sm font-bold text-ink ${STEPS[winner.place - 1]}`}
      >
        {`#${winner.place} · ${scoreOf(winner)}`}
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
  if (places.length < 2) return 'Nobody else came, so there is no winner.';
  const place = `You are number ${own.place} of ${places.length}`;
  if (isOpen && places.some(({ isPartial }) => isPartial))
    return `${place} so far. Some turns are not opened yet.`;
  const isTied = places.some((other) => other !== own && other.place === own.place);
  if (own.place === 1) return isTied ? 'You tied for first!' : 'You came first!';
  return isTied ? `${place}, in a tie.` : `${place}.`;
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
      ? `These are the scores that ${chainName()} has.`
      : NO_FIGURES
    : wordServersFigures();
  return (
    <>
      {!isWhole && !show?.isFromChain && <Loading>Adding up…</Loading>}
      <p className="text-center text-lg font-semibold empty:hidden">
        {isWhole && describeOwn(places, player, status === 'open')}
      </p>
      <ol aria-label="Podium" className="flex items-end justify-center gap-1 empty:hidden">
        {winners.map((winner, index) => (
          <Step key={winner.player} winner={winner} index={index} />
        ))}
      </ol>
      {(isWhole || show?.isFromChain) && (
        <p className="text-center text-xs text-muted">
          {status === 'settled' && !show?.isFromChain
            ? `It is scored on ${chainName()} too: see the results.`
            : source}
        </p>
      )}
      <div className="pinned flex flex-wrap gap-2.5 *:flex-1 *:whitespace-nowrap">
        {winners.length > 1 && (
          <ButtonLink icon={Columns2} href={`/t/${id}/compare`}>
            Compare
          </ButtonLink>
        )}
        <ButtonLink look="primary" icon={Trophy} href={`/t/${id}`}>
          {prizePool > 0n ? 'Prizes' : 'Results'}
        </ButtonLink>
      </div>
    </>
  );
}
