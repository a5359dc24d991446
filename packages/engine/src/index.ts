export { arenaReplay, packTurn, unpackTurn } from './arena.ts';
export { BOARD_SIZE } from './board.ts';
export { fleetRoot, proveCell, type CellProof } from './commitment.ts';
export { dealThree, knownTrios, selectShape, trioSource } from './deal.ts';
export type { Deal, Tray, Trio, TrioSource } from './deal.ts';
export { fleetCells, isLegalFleet, randomFleet, type Fleet, type Ship } from './fleet.ts';
export {
  canPlace,
  canPlaceAny,
  clearLines,
  cloneGrid,
  createGrid,
  findFullLines,
  getCell,
  gridHash,
  placeShape,
  setCell,
} from './grid.ts';
export type { Grid, Lines } from './grid.ts';
export { chooseShot } from './hunter.ts';
export { packMoves, unpackMoves, type Move } from './moves.ts';
export { RANKED_MOVE_LIMIT, type MoveError, type SessionOptions } from './position.ts';
export { PROGRAMS, nearestProgram, planTurn, playTable, type Skill } from './program.ts';
export { verifyReplay, type ReplayProof, type Verdict } from './proof.ts';
export { decodeReplay, encodeReplay } from './replay-code.ts';
export {
  ReplayError,
  UnknownVersionError,
  playReplay,
  replayBefore,
  splitTurns,
  type Replay,
} from './replay.ts';
export type { TurnOutcome, TurnReview } from './review/grade.ts';
export { REVIEW_VERSION, measureReview, reviewGame, reviewTry } from './review/review.ts';
export type { Measure } from './review/review.ts';
export { DeterministicRNG } from './rng.ts';
export { RELAXED_RULES_VERSION, RULES_VERSION, knowsRules } from './rules.ts';
export { calculateScore, type ScoreEvent } from './score.ts';
export {
  arenaDealSeed,
  classicDealSeed,
  dailyDealSeed,
  liveDealSeed,
  saltedDealSeed,
  seedHash,
} from './seeds.ts';
export { GameSession, buildProof, type GameOptions, type PlaceResult } from './session.ts';
export { SHAPES, SHAPE_MAP, TOTAL_WEIGHT } from './shapes.ts';
export type { ShapeDefinition, ShapeFamily } from './shapes.ts';
export { solveTray } from './solver.ts';
export { MATCH_TURNS, TURN_SECONDS, dealTable, matchReplay, tableHash } from './versus.ts';
