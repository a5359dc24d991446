// How simulated players fare in Adventure. Their luck is not that of the tries that set the levels' moves.
import { DeterministicRNG } from '@blokaz/engine';
import { CHAPTERS, isHard, levelsOf } from '../apps/web/src/features/adventure/chapters.ts';
import { LEVELS } from '../apps/web/src/features/adventure/generated/levels.ts';
import { playLevel, PLAYERS } from '../scripts/levels/players.ts';

const TRIES = 20;

export async function benchAdventure() {
  const luck = new DeterministicRNG(1n);
  /** By player, then level: the stars of each try. */
  const stars = Object.values(PLAYERS).map((player) =>
    LEVELS.map((level) =>
      Array.from({ length: TRIES }, () => playLevel(level, player, luck).stars),
    ),
  );
  const print = (label: string, cells: string[]) =>
    console.log(`  ${label.padEnd(28)}${cells.map((cell) => cell.padStart(13)).join('')}`);
  const percent = (tries: number[], least: number) =>
    `${Math.round((100 * tries.filter((won) => won >= least).length) / tries.length)}%`;
  function row(label: string, levels: number[]) {
    const tries = stars.map((byLevel) => levels.flatMap((level) => byLevel[level - 1]!));
    print(
      label,
      tries.map((all) => `${percent(all, 1)} (${percent(all, 3)})`),
    );
  }

  console.log(
    `  Simulated players, ${TRIES} tries a level: the share won (and won with three stars)`,
  );
  print('', Object.keys(PLAYERS));
  for (const chapter of CHAPTERS) row(chapter, levelsOf(chapter));
  const all = CHAPTERS.flatMap(levelsOf);
  row('Hard levels', all.filter(isHard));
  row(
    'The level after a hard one',
    all.filter((level) => level > 1 && isHard(level - 1)),
  );
}
