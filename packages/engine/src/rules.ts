/** The version of the rules that the contracts know, and that every recorded game uses. */
export const RULES_VERSION = 1;
/** Gentler rules, which are never on chain: every trio fits, streaks forgive, and an empty board pays. */
export const RELAXED_RULES_VERSION = 2;

/** All that differs between versions. */
export interface Rules {
  /** Trios are drawn until one can be placed whole. This many-th is dealt whatever it is. */
  mostDraws: number;
  /** This many moves in a row that clear nothing end a streak. */
  streakEndsAfter: number;
  emptyBoardBonus: number;
}

/** A version, once here, never changes. */
export const RULES: Record<number, Rules> = {
  [RULES_VERSION]: { mostDraws: 1, streakEndsAfter: 1, emptyBoardBonus: 0 },
  [RELAXED_RULES_VERSION]: { mostDraws: 20, streakEndsAfter: 3, emptyBoardBonus: 300 },
};

/** Whether this release can play games of that version. */
export function knowsRules(rulesVersion: number): boolean {
  return rulesVersion in RULES;
}
