// What each level should be like, before any is drawn.
import {
  CHAPTER_LENGTH,
  chapterOf,
  PICTURE_STEPS,
  type Chapter,
} from '../../apps/web/src/features/adventure/chapters.ts';
import type { GoalKind } from '../../apps/web/src/features/adventure/level.ts';
import { LEVEL_COUNT } from '../../apps/web/src/features/adventure/progress.ts';
import { toColors } from './pictures.ts';

const KINDS: Record<string, GoalKind> = {
  G: 'gems',
  I: 'ice',
  L: 'lines',
  P: 'score',
  S: 'streak',
};

/** Each chapter's colours, and the goals of its levels: gems, ice, lines, points and a streak. */
const CHAPTER_PLANS: Record<Chapter, [colors: string, goals: string]> = {
  Meadow: ['gyp', 'L L G G L G G L G G L G'],
  Glacier: ['bvp', 'I I G I L I G I I L G I'],
  Dunes: ['yor', 'P P G I P G L P I G P I'],
  Volcano: ['rov', 'S S G I P G S L I S P G'],
  Reef: ['bco', 'L G GL I S IL P GL I S G IL'],
  Forest: ['goy', 'G GI P I GI L S GI G IL P GI'],
  Caverns: ['vbp', 'G GP I S IP GI L GP I GL S IP'],
  'Sweet Shop': ['pyc', 'P GS I GL S IS G LS GI P IP GS'],
  Castle: ['bry', 'L GI GP IS G IL P GS I LS GL GI'],
  Cosmos: ['vcy', 'G IP GS L GI IS S GP IL GS IP GI'],
};

/** The saw-tooth: how much easier or harder than its chapter each of six levels in a row is. */
const TOOTH = [0.14, 0.08, 0.03, 0, -0.05, -0.2];

export interface Plan {
  colors: number[];
  goals: GoalKind[];
  /** Which of the chapter's pictures is the board, if one is. */
  picture?: number;
  /** About how many moves a casual player should take. */
  length: number;
  /** The share of the crowd's tries that should win. */
  winRate: number;
  /** Moves added to that, since a person starts out knowing less than the novice does. */
  grace: number;
}

export function planOf(level: number): Plan {
  const [colors, goals] = CHAPTER_PLANS[chapterOf(level)];
  const step = (level - 1) % CHAPTER_LENGTH;
  const along = (level - 1) / (LEVEL_COUNT - 1);
  const tooth = TOOTH[step % TOOTH.length]!;
  const picture = PICTURE_STEPS.indexOf(step);
  return {
    colors: toColors(colors),
    goals: [...goals.split(' ')[step]!].map((letter) => KINDS[letter]!),
    picture: picture < 0 ? undefined : picture,
    length: (9 + 21 * Math.sqrt(along)) * (1 - tooth),
    winRate: Math.min(0.97, 0.92 - 0.45 * along + tooth * (0.5 + 0.5 * along)),
    grace: Math.max(0, 8 - Math.floor(level / 4)),
  };
}
