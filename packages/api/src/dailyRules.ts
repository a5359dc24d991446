export const DAILY_MOVE_LIMIT = 90;
/** A try can still be sent on this many days after its own. */
export const DAILY_LATE_DAYS = 2;
