import {
  dealThree,
  DeterministicRNG,
  GameSession,
  solveTray,
  verifyReplay,
  type Tray,
} from '@blokaz/engine';
import { longGame, playBadly } from '../packages/engine/test/bots.ts';
import { median, percentile, report } from './report.ts';

/** The obvious verifier: 81 cells in an array, every line scanned after every move. */
function verifyPlainly({ seed, packedMoves, moveCount, finalScore }) {
  const cells = new Uint8Array(81);
  const rng = new DeterministicRNG(seed);
  let tray: Tray = [];
  let score = 0;
  let streak = 0;
  for (let index = 0; index < moveCount; index++) {
    if (index % 3 === 0) tray = dealThree(rng);
    const move = Number((packedMoves[Math.floor(index / 25)] >> BigInt((index % 25) * 10)) & 1023n);
    const slot = move >> 8;
    const row = (move >> 4) & 15;
    const col = move & 15;
    const piece = tray[slot];
    if (!piece || row + piece.height > 9 || col + piece.width > 9) return false;
    for (const [down, right] of piece.cells)
      if (cells[(row + down) * 9 + col + right]++) return false;
    tray[slot] = null;

    const full: [first: number, step: number][] = [];
    for (let line = 0; line < 18; line++) {
      const first = line < 9 ? line * 9 : line - 9;
      const step = line < 9 ? 1 : 9;
      let filled = 0;
      while (filled < 9 && cells[first + filled * step]) filled++;
      if (filled === 9) full.push([first, step]);
    }
    for (const [first, step] of full)
      for (let cell = 0; cell < 9; cell++) cells[first + cell * step] = 0;
    streak = full.length > 0 ? streak + 1 : 0;
    score += piece.cellCount + full.length * (90 + 50 * streak);
  }
  return score === finalScore;
}

function time(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function verifiers() {
  const proofs = [1n, 2n, 3n].map((deal) => longGame(deal, 3000).getReplayProof());
  const movesPerSecond = (verify) =>
    (100 * 9000) /
    1000 /
    time(() => {
      for (let pass = 0; pass < 100; pass++)
        if (!proofs.every(verify)) throw new Error('A true game was refused');
    });
  const rounds = Array.from(
    { length: 9 },
    () =>
      [
        movesPerSecond((proof) => verifyReplay(proof).valid),
        movesPerSecond(verifyPlainly),
      ] as const,
  );
  const [ours, plain] = [0, 1].map((side) => median(rounds.map((round) => round[side]!)));
  report('verifyReplay', ours!, 'M moves/s');
  report('a plain array verifier', plain!, 'M moves/s');
  report('the one over the other', ours! / plain!, 'times', { least: 2 });
}

function solver() {
  const times = Array.from({ length: 2000 }, (_, index) => {
    const { dealSeed, moveHistory, dealCount } = playBadly(
      new GameSession(BigInt(index)),
      BigInt(index),
    );
    const lastDeal = new GameSession(dealSeed);
    for (const { pieceIndex, row, col } of moveHistory.slice(0, 3 * (dealCount - 1)))
      lastDeal.placePiece(pieceIndex, row, col);
    return time(() => solveTray(lastDeal.grid, lastDeal.currentPieces));
  });
  report(
    'solver, the last trio of 2,000 lost games: 99th percentile',
    percentile(times, 0.99),
    'ms',
    { most: 50 },
  );
}

export async function benchEngine() {
  verifiers();
  solver();
}
