import { t } from '../../../platform/words.ts';
import type { Placement, Scene } from '../scene.ts';

const WORDS = [
  t('Nice!'),
  t('Great!'),
  t('Superb!'),
  t('Amazing!'),
  t('Brilliant!'),
  t('Unstoppable!'),
];
/** The least feat that earns each word. A move's feat is its combo, plus one for each line after the first. */
const FEATS = [2, 3, 4, 6, 8, 11];

export interface Praise {
  word: string;
  detail: string;
  /** From 0 for the faintest praise, to 1 for the highest. */
  heat: number;
  /** The move deserves confetti. */
  isFeast: boolean;
}

export function hasEmptied({ placement, grid }: Pick<Scene, 'placement' | 'grid'>): boolean {
  return placement !== undefined && !grid.some(Boolean);
}

function detailOf({ scoreEvent: { linesCleared, newComboStreak } }: Placement): string {
  return [
    linesCleared > 1 && t('{count, plural, one {# line} other {# lines}}', { count: linesCleared }),
    linesCleared > 0 && newComboStreak > 1 && t('Combo ×{count}', { count: newComboStreak }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The praise, if any, for the move that leads from one scene to the next. */
export function praiseOf(
  before: Pick<Scene, 'cheer'>,
  after: Pick<Scene, 'cheer' | 'grid' | 'placement'>,
): Praise | undefined {
  if (!after.placement) return;
  const detail = detailOf(after.placement);
  const feast = (!before.cheer && after.cheer) || (hasEmptied(after) && t('All clear!'));
  if (feast) return { word: feast, detail, heat: 1, isFeast: true };
  const { linesCleared, newComboStreak } = after.placement.scoreEvent;
  const rank = FEATS.findLastIndex((feat) => newComboStreak + linesCleared - 1 >= feat);
  if (linesCleared === 0 || rank < 0) return;
  return { word: WORDS[rank]!, detail, heat: rank / (WORDS.length - 1), isFeast: false };
}
