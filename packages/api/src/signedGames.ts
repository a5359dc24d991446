// What the app and the server both know of Classic games that only the server has checked.

/** They are numbered from here, far above any game on the chain. */
export const FIRST_SIGNED_ID = 100_000_000_000n;

export const isServerGame = (id: bigint): boolean => id >= FIRST_SIGNED_ID;

export const WEEK_SECONDS = 7 * 86_400;

/** The number of the week at a time in unix seconds. A new week starts on Thursday at 00:00 UTC. */
export const weekOf = (time: number): number => Math.floor(time / WEEK_SECONDS);

/** The week in which a game that is sent now counts. It turns a minute early, so that a top score has time to reach the chain. */
export const sendingWeekOf = (time: number): number => weekOf(time + 60);
