import { Flame, Gem, Rows3, Snowflake, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GoalKind } from '../level.ts';

const ICONS = {
  gems: [Gem, 'fill-cyan-400/35 text-cyan-200'],
  ice: [Snowflake, 'text-sky-200'],
  lines: [Rows3, 'fill-green-400/25 text-green-300'],
  score: [Target, 'text-gold'],
  streak: [Flame, 'fill-orange-400 text-orange-400'],
} as const;

export function GoalIcon({ kind }: { kind: GoalKind }): ReactNode {
  const [Icon, colors] = ICONS[kind];
  return <Icon size={22} className={`shrink-0 ${colors}`} />;
}
