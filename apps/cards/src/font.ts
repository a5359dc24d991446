import { create, type Font as FontFile } from 'fontkit';
import { readFileSync } from 'node:fs';

/** Checks and measures user-supplied text in the cards' font. */
export interface Font {
  /** Whether the font has a glyph for every character. The renderer would skip any that it lacks. */
  covers(words: string): boolean;
  /** In ems. */
  widthOf(words: string): number;
}

export function readFont(file: URL): Font {
  const font = create(readFileSync(file)) as FontFile;
  return {
    covers: (words) =>
      !/\p{C}/u.test(words) &&
      [...words].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0)!)),
    widthOf: (words) => font.layout(words).advanceWidth / font.unitsPerEm,
  };
}
