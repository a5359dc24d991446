// Players for tests and benchmarks, here and in the other packages.
import { Board } from '../src/board.ts';
import { arenaReplay, DeterministicRNG, GameSession, packTurn, playReplay } from '../src/index.ts';
import type { Grid, Move, Tray } from '../src/index.ts';

function movesOn(board: Board, tray: Tray) {
  const moves: Move[] = [];
  tray.forEach((piece, pieceIndex) => {
    for (let row = 0; piece && row < 9; row++) {
      for (let col = 0; col < 9; col++) {
        if (board.fits(piece, row, col)) moves.push({ pieceIndex, row, col });
      }
    }
  });
  return moves;
}

export const legalMoves = (grid: Grid, tray: Tray) => movesOn(Board.from(grid), tray);

function ones(bits: number) {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Filled cells and ragged edges both make a board worse. The walls count as filled. */
function roughness({ top, middle, bottom }: Board) {
  let cost = ones(~top & 0x1ff) + ones(~bottom & (0x1ff << 18));
  cost += ones(((top >> 18) ^ middle) & 0x1ff) + ones(((middle >> 18) ^ bottom) & 0x1ff);
  for (const band of [top, middle, bottom]) {
    cost += ones((band ^ (band >> 1)) & 0x3fdfeff) + ones((band ^ (band >> 9)) & 0x3ffff);
    cost += ones(~band & 0x4060301) + ones(band) / 2;
  }
  return cost;
}

/** A good way to place what is in the tray: fewer moves than pieces if it finds no room. */
export function planTray(grid: Grid, tray: Tray, width = 12) {
  let beam = [{ board: Board.from(grid), tray, moves: [] as Move[], cost: 0 }];
  for (;;) {
    const next = beam.flatMap((node) =>
      movesOn(node.board, node.tray).map((move) => {
        const board = node.board.clone();
        board.place(node.tray[move.pieceIndex]!, move.row, move.col);
        return { node, move, board, cost: roughness(board) };
      }),
    );
    if (next.length === 0) return beam[0]!.moves;
    beam = next
      .sort((a, b) => a.cost - b.cost)
      .slice(0, width)
      .map(({ node, move, board, cost }) => ({
        board,
        cost,
        tray: node.tray.with(move.pieceIndex, null),
        moves: [...node.moves, move],
      }));
  }
}

const isStuck = (session: GameSession) =>
  session.isGameOver || session.currentPieces.every((piece) => !piece);

/** Plays well until the session has `moveCount` moves or can go no further. */
export function playWell(session: GameSession, moveCount: number, width = 12) {
  while (!isStuck(session) && session.piecesPlaced < moveCount) {
    const plan = planTray(session.grid, session.currentPieces, width);
    for (const { pieceIndex, row, col } of plan.slice(0, moveCount - session.piecesPlaced)) {
      session.placePiece(pieceIndex, row, col);
    }
  }
  return session;
}

/** A game of exactly `moveCount` moves on this deal, by searching wider until one survives. */
export function longGame(dealSeed: bigint, moveCount: number) {
  for (let width = 12; width < 400; width += 12) {
    const session = playWell(new GameSession(dealSeed), moveCount, width);
    if (session.piecesPlaced === moveCount) return session;
  }
  throw new Error(`No ${moveCount}-move game found for deal ${dealSeed}`);
}

/** Plays random legal moves to the end, which comes after some 20 to 40. */
export function playBadly(session: GameSession, luck = 0n) {
  const rng = new DeterministicRNG(luck);
  while (!isStuck(session)) {
    const moves = legalMoves(session.grid, session.currentPieces);
    const { pieceIndex, row, col } = moves[rng.nextInt(moves.length)]!;
    session.placePiece(pieceIndex, row, col);
  }
  return session;
}

/** An Arena's turns: mostly good ones, and now and then one that is missing, short, illegal or plain noise. */
export function playArenaMessily(seed: bigint, rounds: number) {
  const rng = new DeterministicRNG(seed);
  const deal = Array.from({ length: rounds }, (_, round) => seed * 100n + BigInt(round));
  const turns: number[] = [];
  while (turns.length < rounds) {
    const { grid, currentPieces } = playReplay(arenaReplay(deal, turns));
    const good = packTurn(planTray(grid, currentPieces, 2));
    const slips = [
      0,
      good % 2 ** 31,
      (good ^ (1 << rng.nextInt(30))) >>> 0,
      rng.nextInt(2 ** 16) * 65_537,
    ];
    turns.push(slips[rng.nextInt(14)] ?? good);
  }
  return { deal, turns };
}
