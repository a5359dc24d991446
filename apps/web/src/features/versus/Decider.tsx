import type { Match } from '@blokaz/api';
import { matchReplay, playReplay, type Move } from '@blokaz/engine';
import type { ReactNode } from 'react';
import { formatNumber } from '../../platform/format.ts';
import { Card } from '../../platform/ui/Page.tsx';
import { pictureOf } from '../coach/picture.ts';
import { Diagram } from '../coach/screens/Diagram.tsx';

const scoreAfter = (trios: string[][], turns: Move[][], count: number): number =>
  playReplay(matchReplay(trios, turns.slice(0, count))).score;

const pointsOf = (trios: string[][], turns: Move[][], turn: number): number =>
  scoreAfter(trios, turns, turn + 1) - scoreAfter(trios, turns, turn);

/** The turn in which the winner gained most on the loser, with both ways of placing its trio. */
export function Decider({
  match: { trios, turns, opponent, outcome, hasLeft },
}: {
  match: Match;
}): ReactNode {
  if (!opponent || hasLeft || (outcome !== 'won' && outcome !== 'lost')) return null;
  const gains = opponent.turns.map(
    (_, turn) =>
      (pointsOf(trios, turns, turn) - pointsOf(trios, opponent.turns, turn)) *
      (outcome === 'won' ? 1 : -1),
  );
  const turn = gains.indexOf(Math.max(...gains));
  if (!(gains[turn]! > 0)) return null;
  return (
    <Card title={`Turn ${turn + 1} decided it`}>
      <div className="mx-auto grid w-full max-w-sm grid-cols-2 gap-3 text-center">
        {Object.entries({ You: turns, They: opponent.turns }).map(([who, played]) => {
          const { grid, currentPieces: tray } = playReplay(
            matchReplay(trios, played.slice(0, turn)),
          );
          return (
            <figure key={who} className="grid gap-1">
              <Diagram picture={pictureOf({ grid, tray }, played[turn]!)} isAfter={false} />
              <figcaption className="text-sm">{`${who} scored ${formatNumber(pointsOf(trios, played, turn))}`}</figcaption>
            </figure>
          );
        })}
      </div>
    </Card>
  );
}
