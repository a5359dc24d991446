// The coach's sentences. Every claim is computed from the played and the better outcome, so none can be untrue.
import { canPlaceAny, SHAPE_MAP, type TurnReview } from '@blokaz/engine';
import { namePiece } from '../../game/play/speech.ts';
import { t, tIn } from '../../platform/words.ts';
import type { Turn } from './levelTurns.ts';
import { pictureOf, type Dealt, type Picture, type Step } from './picture.ts';

/** A turn gets the first mark whose limit is above its loss. */
const LOSSES = { Best: 1, Good: 300, Loose: 800, Mistake: 2500, Blunder: Infinity };
const COSTLY_TURNS = 3;

export type Mark = keyof typeof LOSSES | 'ungraded';

export const MARKS = Object.keys(LOSSES) as (keyof typeof LOSSES)[];

export const MARK_NAMES: Record<Mark, string> = {
  Best: tIn('the coach’s grade for a turn', 'Best'),
  Good: tIn('the coach’s grade for a turn', 'Good'),
  Loose: tIn('the coach’s grade for a turn', 'Loose'),
  Mistake: tIn('the coach’s grade for a turn', 'Mistake'),
  Blunder: tIn('the coach’s grade for a turn', 'Blunder'),
  ungraded: t('Not graded'),
};

const UNGRADED = {
  forced: t('There was nothing to choose: every way to place these pieces came to the same.'),
  impossible: t('There was no way to fit these three pieces on this board.'),
  unfinished: t('The game stopped in the middle of this turn.'),
};

/** The shapes that run out of room first. */
const AWKWARD = ['O3', 'O23', 'I5H', 'I5V', 'I4H', 'I4V', 'O2'];

export function markOf({ kind, loss }: TurnReview): Mark {
  return kind === 'graded' ? MARKS.find((mark) => loss < LOSSES[mark])! : 'ungraded';
}

/** The few turns that cost most, in the order that they were played. */
export function findCostly(turns: readonly TurnReview[]): TurnReview[] {
  return turns
    .filter(({ loss }) => loss > 0)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, COSTLY_TURNS)
    .sort((one, other) => one.turn - other.turn);
}

/** A few words on what the coach's moves gain over those that were played. */
export function summarize({ played, better }: TurnReview): string {
  if (played.health === 0) return t('All three could have fitted');
  const health = better!.health - played.health;
  const points = better!.points - played.points;
  if (health > 0 && points > 0)
    return t(
      '{count, plural, one {Missed {health, number} health, # point} other {Missed {health, number} health, # points}}',
      { count: points, health },
    );
  if (health > 0) return t('Missed {health, number} health', { health });
  return points > 0
    ? t('{count, plural, one {Missed # point} other {Missed # points}}', { count: points })
    : t('Missed a small gain');
}

function describeClears({ played, better }: TurnReview): string | undefined {
  const lines = better!.lines - played.lines;
  const points = better!.points - played.points;
  if (lines > 0)
    return played.lines > 0
      ? t(
          '{count, plural, one {The better way clears # more line.} other {The better way clears # more lines.}}',
          { count: lines },
        )
      : t(
          '{count, plural, one {The better way clears # line.} other {The better way clears # lines.}}',
          { count: lines },
        );
  if (points > 0)
    return t(
      '{count, plural, one {The better way scores # more point.} other {The better way scores # more points.}}',
      { count: points },
    );
}

/** @param isFirst No sentence before this one has named the better way. */
function describeRoom(shape: string | undefined, isFirst: boolean): string {
  if (!shape)
    return isFirst
      ? t('The better way leaves a more open board.')
      : t('It also leaves a more open board.');
  return isFirst
    ? t(
        'The better way keeps room for {shape, select, O3 {the 3×3 block} O23 {the 2×3 block} I5H {five across} I5V {five down} I4H {four across} I4V {four down} other {the 2×2 block}}.',
        { shape },
      )
    : t(
        'It also keeps room for {shape, select, O3 {the 3×3 block} O23 {the 2×3 block} I5H {five across} I5V {five down} I4H {four across} I4V {four down} other {the 2×2 block}}.',
        { shape },
      );
}

export function explain(review: Turn, dealt: Dealt): string {
  const { kind, played, better } = review;
  if (review.hasWon) return t('This turn won the level.');
  if (kind !== 'graded') return UNGRADED[kind];
  if (!better) return t('The coach found nothing better.');
  if (played.health === 0) return t('This ran out of room. The better way fits all three pieces.');

  const own = pictureOf(dealt, played.moves);
  const best = pictureOf(dealt, better.moves);
  const saved = AWKWARD.find(
    (id) => canPlaceAny(best.after, [SHAPE_MAP[id]!]) && !canPlaceAny(own.after, [SHAPE_MAP[id]!]),
  );
  const clears = describeClears(review);
  const said = clears ? [clears] : [];
  if (better.streak > 0 && played.streak === 0)
    said.push(clears ? t('It ends on a combo.') : t('The better way ends on a combo.'));
  if (saved || better.health > played.health) said.push(describeRoom(saved, said.length === 0));
  if (said.length === 0)
    said.push(t('The better way is a little better placed for the next turn.'));
  const price = played.points - better.points;
  if (price > 0)
    said.push(
      t(
        '{count, plural, one {That is worth the # point that it gives up.} other {That is worth the # points that it gives up.}}',
        { count: price },
      ),
    );
  return said.join(' ');
}

/** How a second try at a turn compares with the game's own, and with the coach's. */
export function compareTry(tried: TurnReview, original: TurnReview): string {
  const { played, loss } = tried;
  if (played.health === 0) return t('That ran out of room, but all three pieces can fit.');
  const figures = { points: played.points, health: played.health };
  if (loss === 0)
    return t(
      'The coach found nothing better: {points, plural, one {# point} other {# points}}, health {health, number}.',
      figures,
    );
  if (loss === original.loss)
    return t(
      'No better or worse than in the game: {points, plural, one {# point} other {# points}}, health {health, number}.',
      figures,
    );
  return loss < original.loss
    ? t(
        'Better than in the game: {points, plural, one {# point} other {# points}}, health {health, number}. There is still a better way.',
        figures,
      )
    : t(
        'Worse than in the game: {points, plural, one {# point} other {# points}}, health {health, number}.',
        figures,
      );
}

function describeStep({ piece, row, col }: Step, index: number): string {
  const step = { piece: namePiece(piece), row: row + 1, column: col + 1 };
  if (index === 0) return t('First, {piece}, at row {row}, column {column}.', step);
  return index === 1
    ? t('Then, {piece}, at row {row}, column {column}.', step)
    : t('Last, {piece}, at row {row}, column {column}.', step);
}

/** A picture's moves, for a screen reader. */
export function describeSteps({ steps }: Picture): string {
  return steps
    .flatMap((step, index) => [
      describeStep(step, index),
      ...step.cleared.rows.map((at) => t('That clears row {row}.', { row: at + 1 })),
      ...step.cleared.cols.map((at) => t('That clears column {column}.', { column: at + 1 })),
    ])
    .join(' ');
}

/** The graph of health, for a screen reader. */
export function describeHealth(turns: readonly TurnReview[]): string {
  const healths = turns.map(({ played }) => played.health);
  const [high, low] = [Math.max(...healths), Math.min(...healths)];
  return t(
    'Board health over {turns, plural, one {# turn} other {# turns}}, out of 100. Highest: {high, number} after turn {highTurn}. Lowest: {low, number} after turn {lowTurn}. At the end: {last, number}.',
    {
      turns: turns.length,
      high,
      highTurn: healths.indexOf(high) + 1,
      low,
      lowTurn: healths.indexOf(low) + 1,
      last: healths.at(-1)!,
    },
  );
}
