// What the app and the server both know of a tournament's page and its series.

/** In characters, and for the square logo in pixels. */
export const ABOUT_LIMITS = { description: 1000, sponsors: 200, link: 200, logoSide: 192 };

export const SEASON = {
  rounds: 12,
  /** For a round's first ten places. */
  points: [25, 18, 15, 12, 10, 8, 6, 4, 3, 2],
  /** The points for any other score. */
  forScoring: 1,
  /** How many rows of its table are shown. */
  shown: 20,
};

/** A typed link as an https address, an empty one as it is, and anything else as `undefined`. */
export function readLink(typed: string): string | undefined {
  if (typed.length > 2 * ABOUT_LIMITS.link) return undefined;
  const text = typed.trim();
  if (text === '') return '';
  try {
    const url = new URL(`https://${text.replace(/^https?:\/\//i, '')}`);
    // A name before an @ could pass for the site.
    const isPlain = /\.[^.\d][^.]+$/.test(url.hostname) && !url.username && !url.password;
    return isPlain && !/\s/.test(text) && url.href.length <= ABOUT_LIMITS.link
      ? url.href
      : undefined;
  } catch {
    return undefined;
  }
}
