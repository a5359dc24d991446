// Simulated players of several strengths, for checking the coach. Only the last uses its evaluator.
import { Board } from '../src/board.ts';
import { DeterministicRNG, GameSession, solveTray, type Move } from '../src/index.ts';
import { movesOf, search } from '../src/review/search.ts';
import { RULES } from '../src/rules.ts';
import { legalMoves, planTray } from './bots.ts';

/** Gives the next moves: at least one, unless nothing fits. */
type Player = (game: GameSession, luck: DeterministicRNG) => Move[];

const anywhere: Player = ({ grid, currentPieces }, luck) => {
  const moves = legalMoves(grid, currentPieces);
  return [moves[luck.nextInt(moves.length)]!];
};

const looking =
  (width: number): Player =>
  ({ grid, currentPieces }) =>
    planTray(grid, currentPieces, width);

const slipping =
  (percent: number): Player =>
  (game, luck) =>
    luck.nextInt(100) < percent ? anywhere(game, luck) : looking(1)(game, luck).slice(0, 1);

const coached: Player = (game, luck) => {
  const { grid, currentPieces: tray, comboStreak: streak, movesWithoutClear } = game;
  const seen = { board: Board.from(grid), tray, streak, movesWithoutClear, rules: RULES[1]! };
  const plans = tray.every(Boolean) ? search(seen) : [];
  if (plans.length === 0) return anywhere(game, luck);
  return movesOf(plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best)));
};

/** Weakest first. */
export const PLAYERS: Record<string, Player> = {
  'places at random': anywhere,
  'is tidy, and slips one move in three': slipping(33),
  'takes the first fit for the trio': (game, luck) =>
    solveTray(game.grid, game.currentPieces) ?? anywhere(game, luck),
  'is tidy, and slips one move in ten': slipping(10),
  'is tidy, a piece at a time': looking(1),
  'plans the trio, 3 plans wide': looking(3),
  'plans the trio, 24 plans wide': looking(24),
  'plays the coach’s own choice': coached,
};

/** A game under version 1 of the rules, with its score. */
export function simulate(player: Player, deal: bigint, moveLimit: number) {
  const game = new GameSession(deal, { moveLimit });
  const luck = new DeterministicRNG(~deal & 0xffffn);
  while (!game.isGameOver)
    for (const { pieceIndex, row, col } of player(game, luck))
      game.placePiece(pieceIndex, row, col);
  return { rulesVersion: 1, deal, moves: game.moveHistory, score: game.score };
}
