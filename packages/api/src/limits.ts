// What one IP address may ask of the server. Every route states its `Limits`.

/** The `RATE_LIMIT` setting's default. A larger setting raises the allowances below in proportion. */
export const USUAL_PER_MINUTE = 600;

/**
 * The bytes that one address may add to the database in a day, indexes included. They are kept apart so that
 * using up one kind leaves the others.
 */
export const ALLOWANCES = {
  /** Sign-ins, Dailies and backups. */
  accounts: 1_000_000,
  progress: 1_000_000,
  /** Weekly bests. */
  games: 500_000,
  /** Versus matches. */
  matches: 280_000,
  /** One full guest list. */
  lists: 1_550_000,
  /** Tournaments' pages and logos. */
  pages: 400_000,
  /** Follows, reports, subscriptions and shared deals. */
  social: 250_000,
};

type Allowance = keyof typeof ALLOWANCES;

export interface Limits {
  /** Requests a minute. A function is given the `RATE_LIMIT` setting. */
  perMinute: number | ((usual: number) => number);
  /** The largest body. */
  bytes: number;
  /**
   * The allowance that a request draws on, and how many bytes it is charged before any work. A handler adds
   * whatever depends on the input. A route that draws on none says what else bounds the rows that it writes.
   */
  stores:
    | { from: Allowance; bytes: number }
    | 'nothing'
    | 'a few rows for each account'
    | 'what the sponsor pays for'
    | 'the turns of a match that was paid for'
    | 'an operator’s rulings';
  /** A move in a timed game. It is left out of the limit on all of an address's requests together. */
  isUrgent?: true;
}

export const USUAL = (usual: number): number => usual;

/** For a route that takes no body and adds nothing to the database. */
export const READ: Limits = { perMinute: USUAL, bytes: 0, stores: 'nothing' };
