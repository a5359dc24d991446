// Paths to the views of the open review. The game stays named by the URL's path or fragment.

export const summaryPath = (): string => `${location.pathname}${location.hash}`;

/** URLs count turns from 1, as the screen does. */
export const turnPath = (turn: number): string =>
  `${location.pathname}?turn=${turn + 1}${location.hash}`;

export const tryPath = (turn: number): string =>
  `${location.pathname}?turn=${turn + 1}&try${location.hash}`;
