// The coach's web worker. It answers requests in the order that they came.
import {
  measureReview,
  reviewGame,
  reviewTry,
  type Measure,
  type Move,
  type Replay,
  type TurnReview,
} from '@blokaz/engine';
import { pardonWinningTurn } from './levelTurns.ts';

/** Progress is reported at most this often, since each message costs the page a render. */
const PROGRESS_MS = 100;

export interface Review extends Measure {
  turns: TurnReview[];
}

/** Asks for a game's review or, with `attempt`, for the grade of other moves in one turn. */
export interface Request {
  replay: Replay;
  attempt?: { turn: number; moves: Move[] };
}

export type Reply = { turnsDone: number } | { answer: Review | TurnReview };

const reply = (message: Reply): void => postMessage(message);

function review(replay: Replay): Review {
  const turns: TurnReview[] = [];
  let toldAt = performance.now();
  for (const turn of reviewGame(replay)) {
    turns.push(turn);
    if (performance.now() - toldAt < PROGRESS_MS) continue;
    toldAt = performance.now();
    reply({ turnsDone: turns.length });
  }
  const fair = pardonWinningTurn(replay, turns);
  return { ...measureReview(fair), turns: fair };
}

addEventListener('message', ({ data: { replay, attempt } }: MessageEvent<Request>) =>
  reply({ answer: attempt ? reviewTry(replay, attempt.turn, attempt.moves) : review(replay) }),
);
