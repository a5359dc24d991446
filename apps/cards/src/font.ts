import { create, type Font as FontFile } from 'fontkit';
import { readFileSync } from 'node:fs';

/** What the cards' one font can do with a stranger's text. */
export interface Font {
  /** Whether it has a glyph for every character. The renderer would skip those that it lacks. */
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
