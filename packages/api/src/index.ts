export { ROUTES, findRoute } from './all.ts';
export { DAILY_LATE_DAYS, DAILY_MOVE_LIMIT } from './dailyRules.ts';
export { address, id } from './fields.ts';
export { ALLOWANCES, READ, USUAL_PER_MINUTE, type Limits } from './limits.ts';
export { describeProblem, type ParamsOf, type Problem } from './problem.ts';
export { REFUSALS, STATUSES, type RefusalReason } from './refusals.ts';
export type { AnswerOf, CheckedInputOf, InputOf, Route } from './route.ts';
export * from './routes/index.ts';
export type { Match, MatchSummary, Side } from './shapes/match.ts';
export { MODERATED, REPORTABLE, RULINGS } from './shapes/moderation.ts';
export type { Refused } from './shapes/refusal.ts';
export {
  FIRST_SIGNED_ID,
  isServerGame,
  sendingWeekOf,
  WEEK_SECONDS,
  weekOf,
} from './signedGames.ts';
export { ABOUT_LIMITS, SEASON, readLink } from './tournamentPage.ts';
