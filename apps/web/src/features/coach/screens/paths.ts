// Paths to the views of the open review. The game itself stays in the URL's fragment.

export const summaryPath = (): string => `/review${location.hash}`;

/** URLs count turns from 1, as the screen does. */
export const turnPath = (turn: number): string => `/review?turn=${turn + 1}${location.hash}`;

export const tryPath = (turn: number): string => `/review?turn=${turn + 1}&try${location.hash}`;
