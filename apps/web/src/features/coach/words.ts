// The coach's sentences. Every claim is computed from the played and the better outcome, so none can be untrue.
import { canPlaceAny, SHAPE_MAP, type ShapeDefinition, type TurnReview } from '@blokaz/engine';
import { describeHeld } from '../../game/play/speech.ts';
import type { Turn } from './levelTurns.ts';
import { pictureOf, type Dealt, type Picture } from './picture.ts';

/** A turn gets the first mark whose limit is above its loss. */
const LOSSES = { Best: 1, Good: 300, Loose: 800, Mistake: 2500, Blunder: Infinity };
const COSTLY_TURNS = 3;

export type Mark = keyof typeof LOSSES | 'Not graded';

export const MARKS = Object.keys(LOSSES) as (keyof typeof LOSSES)[];

const UNGRADED = {
  forced: 'There was nothing to choose: every way to place these pieces came to the same.',
  impossible: 'There was no way to fit these three pieces on this board.',
  unfinished: 'The game stopped in the middle of this turn.',
};

/** The shapes that run out of room first, as a player would call them. */
const AWKWARD = {
  O3: 'the 3×3 block',
  O23: 'the 2×3 block',
  I5H: 'five across',
  I5V: 'five down',
  I4H: 'four across',
  I4V: 'four down',
  O2: 'the 2×2 block',
};

const LIST = new Intl.ListFormat('en-GB');

export function markOf({ kind, loss }: TurnReview): Mark {
  return kind === 'graded' ? MARKS.find((mark) => loss < LOSSES[mark])! : 'Not graded';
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
  if (played.health === 0) return 'All three could have fitted';
  const health = better!.health - played.health;
  const points = better!.points - played.points;
  const missed = [health > 0 && `${health} health`, points > 0 && plural(points, 'point')];
  return `Missed ${missed.filter(Boolean).join(', ') || 'a small gain'}`;
}

export function explain(review: Turn, dealt: Dealt): string {
  const { kind, played, better } = review;
  if (review.hasWon) return 'This turn won the level.';
  if (kind !== 'graded') return UNGRADED[kind];
  if (!better) return 'The coach found nothing better.';
  if (played.health === 0) return 'This ran out of room. The better way fits all three pieces.';

  const own = pictureOf(dealt, played.moves);
  const best = pictureOf(dealt, better.moves);
  const [, saved] =
    Object.entries(AWKWARD).find(
      ([id]) =>
        canPlaceAny(best.after, [SHAPE_MAP[id]!]) && !canPlaceAny(own.after, [SHAPE_MAP[id]!]),
    ) ?? [];
  const lines = better.lines - played.lines;
  const points = better.points - played.points;
  const gains = [
    lines > 0 && `clears ${plural(lines, played.lines > 0 ? 'more line' : 'line')}`,
    lines <= 0 && points > 0 && `scores ${plural(points, 'more point')}`,
    better.streak > 0 && played.streak === 0 && 'ends on a combo',
    saved ? `keeps room for ${saved}` : better.health > played.health && 'leaves a more open board',
  ].filter((gain) => typeof gain === 'string');
  if (gains.length === 0) gains.push('is a little better placed for the next turn');
  const price =
    points < 0 ? ` That is worth the ${plural(-points, 'point')} that it gives up.` : '';
  return `The better way ${LIST.format(gains)}.${price}`;
}

/** How a second try at a turn compares with the game's own, and with the coach's. */
export function compareTry(tried: TurnReview, original: TurnReview): string {
  const { played, loss } = tried;
  if (played.health === 0) return 'That ran out of room, but all three pieces can fit.';
  const figures = `${plural(played.points, 'point')}, health ${played.health}.`;
  if (loss === 0) return `The coach found nothing better: ${figures}`;
  if (loss === original.loss) return `No better or worse than in the game: ${figures}`;
  return loss < original.loss
    ? `Better than in the game: ${figures} There is still a better way.`
    : `Worse than in the game: ${figures}`;
}

const nameOf = (piece: ShapeDefinition): string =>
  describeHeld({ slot: 0, piece, ghost: null }, true).replace(/^Holding |\.$/g, '');

/** A picture's moves, for a screen reader. */
export function describeSteps({ steps }: Picture): string {
  return steps
    .map(({ piece, row, col, cleared: { rows, cols } }, index) => {
      const lines = [...rows.map((at) => `row ${at + 1}`), ...cols.map((at) => `column ${at + 1}`)];
      const clears = lines.length > 0 ? `, which clears ${LIST.format(lines)}` : '';
      return `${['First', 'Then', 'Last'][index]}, ${nameOf(piece)}, at row ${row + 1}, column ${col + 1}${clears}.`;
    })
    .join(' ');
}

/** The graph of health, for a screen reader. */
export function describeHealth(turns: readonly TurnReview[]): string {
  const healths = turns.map(({ played }) => played.health);
  const at = (health: number): string => `${health} after turn ${healths.indexOf(health) + 1}`;
  return `Board health over ${plural(turns.length, 'turn')}, out of 100. Highest: ${at(Math.max(...healths))}. Lowest: ${at(Math.min(...healths))}. At the end: ${healths.at(-1)}.`;
}
