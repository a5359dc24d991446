import type { Match } from '@blokaz/api';
import { matchReplay, playReplay, type Move } from '@blokaz/engine';
import type { ReactNode } from 'react';
import { Card } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';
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
    <Card title={t('Turn {turn} decided it', { turn: turn + 1 })}>
      <div className="mx-auto grid w-full max-w-sm grid-cols-2 gap-3 text-center">
        {[turns, opponent.turns].map((played, side) => {
          const score = pointsOf(trios, played, turn);
          const { grid, currentPieces: tray } = playReplay(
            matchReplay(trios, played.slice(0, turn)),
          );
          return (
            <figure key={side} className="grid gap-1">
              <Diagram picture={pictureOf({ grid, tray }, played[turn]!)} isAfter={false} />
              <figcaption className="text-sm">
                {side === 0
                  ? t('You scored {score, number}', { score })
                  : t('They scored {score, number}', { score })}
              </figcaption>
            </figure>
          );
        })}
      </div>
    </Card>
  );
}
