import { create, type Font as FontFile, type GlyphRun } from 'fontkit';
import { readFileSync } from 'node:fs';
import { splitByDirection } from './bidi.ts';

/** Checks, measures and shapes text in the cards' font, and in a second one for the letters that it lacks. */
export interface Font {
  /** Whether there is a glyph for every character. The renderer would skip any that has none. */
  covers(words: string): boolean;
  /** In ems. */
  widthOf(words: string): number;
  /**
   * The path of text that needs the second font, `OUTLINE_EM` to the em, with its left end at the origin. The renderer cannot
   * be given such text: it overlaps Devanagari's vowel signs, and loses letters where a line mixes fonts.
   */
  outlineOf(words: string): string | undefined;
}

/** A path's numbers are rounded to hundredths, so it is drawn this large. */
export const OUTLINE_EM = 1000;

const open = (file: URL): FontFile => create(readFileSync(file)) as FontFile;

const has = (font: FontFile | undefined, character: string): boolean =>
  font?.hasGlyphForCodePoint(character.codePointAt(0)!) ?? false;

/** fontkit throws on a mark for which the font has no anchor. Such a run is laid out with its marks left where they fall. */
function layOut(font: FontFile, words: string, direction: string): GlyphRun {
  try {
    return font.layout(words, [], undefined, undefined, direction);
  } catch {
    const features = { abvm: false, blwm: false, mark: false, mkmk: false };
    return font.layout(words, features, undefined, undefined, direction);
  }
}

export function readFont(file: URL, scriptFile?: URL): Font {
  const main = open(file);
  const script = scriptFile && open(scriptFile);
  const fontOf = (character: string): FontFile =>
    !has(main, character) && has(script, character) ? script! : main;
  const needsScript = (words: string): boolean => [...words].some((one) => fontOf(one) !== main);

  function splitByFont(words: string): { font: FontFile; words: string }[] {
    const parts: ReturnType<typeof splitByFont> = [];
    for (const character of words) {
      const font = fontOf(character);
      if (parts.at(-1)?.font !== font) parts.push({ font, words: '' });
      parts.at(-1)!.words += character;
    }
    return parts;
  }

  /** The runs of glyphs from left to right, each with the size of its font's unit in ems. */
  function shape(line: string): { run: GlyphRun; unit: number }[] {
    if (!needsScript(line)) return [{ run: main.layout(line), unit: 1 / main.unitsPerEm }];
    return splitByDirection(line).flatMap(({ words, direction }) => {
      const runs = splitByFont(words).map(({ font, words }) => ({
        run: layOut(font, words, direction),
        unit: 1 / font.unitsPerEm,
      }));
      return direction === 'rtl' ? runs.reverse() : runs;
    });
  }

  function outline(words: string): string {
    let path = '';
    let x = 0;
    for (const { run, unit } of shape(words)) {
      const scale = unit * OUTLINE_EM;
      for (const [index, { xAdvance, xOffset, yOffset }] of run.positions.entries()) {
        const { path: glyph } = run.glyphs[index]!;
        path += glyph.transform(scale, 0, 0, -scale, x + xOffset * scale, -yOffset * scale).toSVG();
        x += xAdvance * scale;
      }
    }
    return path;
  }

  return {
    covers: (words) => !/\p{C}/u.test(words) && [...words].every((one) => has(fontOf(one), one)),
    widthOf: (words) =>
      shape(words).reduce((sum, { run, unit }) => sum + run.advanceWidth * unit, 0),
    outlineOf: (words) => (needsScript(words) ? outline(words) : undefined),
  };
}
