import {
  Bomb,
  Coffee,
  Crown,
  Flame,
  Gamepad2,
  Rows3,
  Sparkles,
  Star,
  Swords,
  Target,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../platform/words.ts';
import { ACHIEVEMENTS, countTiers, TASKS, TIERS, type Achievement } from '../achievements.ts';
import { Meter } from '../Meter.tsx';
import type { Totals } from '../totals.ts';
import { useProgress } from '../useProgress.ts';
import { Section } from './Section.tsx';

const ICONS: Record<Achievement['total'], LucideIcon> = {
  lines: Rows3,
  best: Crown,
  combo: Zap,
  burst: Bomb,
  empties: Sparkles,
  games: Gamepad2,
  streak: Flame,
  missions: Target,
  stars: Star,
  endless: Coffee,
  wins: Swords,
};

/** A badge's classes, indexed by the number of tiers won. */
const METALS = [
  'bg-ink text-muted',
  'medal [--metal:var(--bronze)]',
  'medal [--metal:var(--silver)]',
  'medal [--metal:var(--gilt)]',
];

function Badge({ achievement, totals }: { achievement: Achievement; totals: Totals }): ReactNode {
  const { name, total, targets } = achievement;
  const won = countTiers(achievement, totals);
  const target = targets[won] ?? targets[2];
  const Icon = ICONS[total];
  return (
    <li className="flex flex-col gap-1 rounded-2xl bg-panel p-3">
      <div className="flex items-center gap-2">
        <span className={`grid size-11 shrink-0 place-items-center rounded-full ${METALS[won]}`}>
          <Icon size={22} />
        </span>
        <div className="min-w-0 wrap-break-word hyphens-auto [&:lang(en)]:hyphens-manual">
          <h3 className="text-sm/[1.1] font-semibold">{name}</h3>
          <p className="text-xs text-muted">{TIERS[won - 1] ?? t('Not yet')}</p>
        </div>
      </div>
      <p className="flex-1 text-xs text-muted">
        {won < TIERS.length && <span className="text-white">{TIERS[won]}: </span>}
        {TASKS[total](target)}
      </p>
      <Meter label={name} value={Math.min(totals[total], target)} target={target} />
    </li>
  );
}

export function Achievements(): ReactNode {
  const { totals } = useProgress();
  const won = ACHIEVEMENTS.reduce((sum, one) => sum + countTiers(one, totals), 0);
  return (
    <Section
      title={t('Achievements')}
      aside={t(
        '{count, plural, one {{won, number} of # medal} other {{won, number} of # medals}}',
        { count: ACHIEVEMENTS.length * TIERS.length, won },
      )}
    >
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] gap-2.5">
        {ACHIEVEMENTS.map((achievement) => (
          <Badge key={achievement.total} achievement={achievement} totals={totals} />
        ))}
      </ul>
    </Section>
  );
}
