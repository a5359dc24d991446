// Not translated: these are ids, and `words.ts` has their names.
export const CHAPTERS = [
  'Meadow',
  'Glacier',
  'Dunes',
  'Volcano',
  'Reef',
  'Forest',
  'Caverns',
  'Sweet Shop',
  'Castle',
  'Cosmos',
] as const;

export type Chapter = (typeof CHAPTERS)[number];

export const CHAPTER_LENGTH = 12;

/** The levels of a chapter, counted from 0, whose starting board is a picture. The map uses those as scenery. */
export const PICTURE_STEPS = [3, 5, 8, 11];

export function chapterOf(level: number): Chapter {
  return CHAPTERS[Math.floor((level - 1) / CHAPTER_LENGTH)]!;
}

export function levelsOf(chapter: Chapter): number[] {
  const first = CHAPTERS.indexOf(chapter) * CHAPTER_LENGTH + 1;
  return Array.from({ length: CHAPTER_LENGTH }, (_, step) => first + step);
}

/** Each half of a chapter builds up to a hard level. */
export function isHard(level: number): boolean {
  return level % (CHAPTER_LENGTH / 2) === 0;
}
