import { isRightToLeft, type Language } from '@blokaz/words';
import { speakersIn, type Speaker } from '@blokaz/words/node';
import { html } from 'hono/html';
import { text, type Svg } from './art.ts';
import { OUTLINE_EM, readFont, type Font } from './font.ts';
import type { BuiltArt } from './render.ts';

export const CARD_WIDTH = 1200;

/**
 * Words and draws text in one language. Its `x` is from the edge at which a line starts, so a right-to-left card
 * has its parts the other way round, though none is flipped.
 */
export interface Pen extends Speaker, Pick<Font, 'covers' | 'widthOf'> {
  /** The left edge of something this wide that starts at `x`. */
  leftOf(x: number, width: number): number;
  write(words: string, x: number, y: number, size: number, color?: string): Svg;
}

/** The fonts have no narrow space, with which French groups digits, and no marks of direction. */
const drawable = (words: string): string =>
  words.replace(/[\u2009\u202f]/g, '\u00a0').replace(/\p{Bidi_Control}/gu, '');

function createPen(speaker: Speaker, font: Font): Pen {
  const widthOf: Pen['widthOf'] = (words) => font.widthOf(drawable(words));
  const leftOf: Pen['leftOf'] = (x, width) =>
    isRightToLeft(speaker.language) ? CARD_WIDTH - x - width : x;
  return {
    ...speaker,
    covers: font.covers,
    widthOf,
    leftOf,
    write(words, x, y, size, color = '#fff') {
      const left = leftOf(x, widthOf(words) * size);
      const outline = font.outlineOf(drawable(words));
      if (!outline) return text(drawable(words), left, y, size, color);
      const place = `translate(${left} ${y}) scale(${size / OUTLINE_EM})`;
      return html`<path
        aria-label="${words}"
        transform="${place}"
        fill="${color}"
        d="${outline}"
      />`;
    },
  };
}

/** A language's catalogue and font are read when it is first needed. */
export function pensOf(art: BuiltArt, locales: URL): (language: Language) => Pen {
  const speakerOf = speakersIn(locales);
  const scriptFonts: Partial<Record<Language, URL>> = art.scriptFonts;
  const pens = new Map<Language, Pen>();
  return (language) => {
    if (!pens.has(language))
      pens.set(language, createPen(speakerOf(language), readFont(art.font, scriptFonts[language])));
    return pens.get(language)!;
  };
}
