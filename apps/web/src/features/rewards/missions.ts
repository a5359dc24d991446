import { t } from '../../platform/words.ts';
import { entriesUnder, sumUnder } from './keys.ts';
import type { Progress } from './savedProgress.ts';
import type { Tally } from './tally.ts';

interface Measure {
  describe(target: number): string;
  of(game: Tally): number;
  /** The target must be reached in a single game. Without this, the day's games add up. */
  isBest?: true;
}

const MEASURES = {
  lines: {
    describe: (count) => t('{count, plural, one {Clear # line} other {Clear # lines}}', { count }),
    of: ({ lines }) => lines,
  },
  points: {
    describe: (count) => t('{count, plural, one {Earn # point} other {Earn # points}}', { count }),
    of: ({ score }) => score,
  },
  pieces: {
    describe: (count) =>
      t('{count, plural, one {Place # piece} other {Place # pieces}}', { count }),
    of: ({ pieces }) => pieces,
  },
  rows: {
    describe: (count) => t('{count, plural, one {Clear # row} other {Clear # rows}}', { count }),
    of: ({ rows }) => rows,
  },
  columns: {
    describe: (count) =>
      t('{count, plural, one {Clear # column} other {Clear # columns}}', { count }),
    of: ({ columns }) => columns,
  },
  combos: {
    describe: (count) =>
      t('{count, plural, one {Reach a ×2 combo, # time} other {Reach a ×2 combo, # times}}', {
        count,
      }),
    of: ({ combos }) => combos,
  },
  doubles: {
    describe: (count) =>
      t(
        '{count, plural, one {Clear two lines at once, # time} other {Clear two lines at once, # times}}',
        { count },
      ),
    of: ({ doubles }) => doubles,
  },
  bars: {
    describe: (count) =>
      t(
        '{count, plural, one {Place # bar of three or more} other {Place # bars of three or more}}',
        { count },
      ),
    of: ({ families }) => families.line ?? 0,
  },
  corners: {
    describe: (count) =>
      t('{count, plural, one {Place # L-shaped piece} other {Place # L-shaped pieces}}', { count }),
    of: ({ families }) => (families.L ?? 0) + (families.bigL ?? 0),
  },
  zigzags: {
    describe: (count) =>
      t('{count, plural, one {Place # zigzag} other {Place # zigzags}}', { count }),
    of: ({ families }) => families.zigzag ?? 0,
  },
  score: {
    describe: (points) => t('Score {points, number} in one game', { points }),
    of: ({ score }) => score,
    isBest: true,
  },
  sweep: {
    describe: (count) =>
      t('{count, plural, one {Clear # line in one game} other {Clear # lines in one game}}', {
        count,
      }),
    of: ({ lines }) => lines,
    isBest: true,
  },
  moves: {
    describe: (count) =>
      t('{count, plural, one {Last # move in one game} other {Last # moves in one game}}', {
        count,
      }),
    of: ({ pieces }) => pieces,
    isBest: true,
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

/** Each day takes the next entry of each list. The lengths share no factor, so the same three recur after 105 days. */
const ROTAS: [MeasureName, target: number][][] = [
  [
    ['lines', 35],
    ['pieces', 120],
    ['points', 5000],
  ],
  [
    ['score', 1500],
    ['combos', 5],
    ['moves', 45],
    ['score', 2000],
    ['sweep', 15],
  ],
  [
    ['rows', 15],
    ['doubles', 2],
    ['corners', 35],
    ['columns', 15],
    ['bars', 30],
    ['doubles', 3],
    ['zigzags', 8],
  ],
];

export interface Mission {
  /** The id includes the target, so a past day's missions stay done if the lists change. */
  id: string;
  measure: MeasureName;
  text: string;
  value: number;
  target: number;
}

/** The three missions of a UTC day, with how far the player has got in each. */
export function missionsOn(day: number, progress: Progress): Mission[] {
  return ROTAS.map((rota) => {
    const [measure, target] = rota.at(day % rota.length)!;
    const id = `mission.${day}.${measure}.${target}`;
    const text = MEASURES[measure].describe(target);
    return { id, measure, text, target, value: Math.min(target, sumUnder(progress, id)) };
  });
}

/** The new mission entries of progress, after a game has ended on this day and device. */
export function advanceMissions(
  progress: Progress,
  game: Tally,
  day: number,
  device: string,
): Progress {
  const entries = missionsOn(day, {}).map(({ id, measure, target }) => {
    const { of, isBest }: Measure = MEASURES[measure];
    const key = `${id}.${isBest ? 'best' : device}`;
    return [key, Math.min(target, of(game) + (isBest ? 0 : (progress[key] ?? 0)))] as const;
  });
  return Object.fromEntries(entries);
}

export function countMissionsDone(progress: Progress): number {
  const missing = new Map<string, number>();
  for (const [[day, measure, target], value] of entriesUnder(progress, 'mission')) {
    const id = [day, measure, target].join();
    missing.set(id, (missing.get(id) ?? Number(target)) - value);
  }
  return [...missing.values()].filter((rest) => rest <= 0).length;
}
