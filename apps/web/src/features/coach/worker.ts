// The coach's own thread. It answers requests in the order that they came.
import {
  measureReview,
  reviewGame,
  reviewTry,
  type Measure,
  type Move,
  type Replay,
  type TurnReview,
} from '@blokaz/engine';

/** Progress is told at most this often, since each message costs the page a render. */
const PROGRESS_MS = 100;

export interface Review extends Measure {
  turns: TurnReview[];
}

/** With `attempt`, it asks about other moves for one turn. */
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
  return { ...measureReview(turns), turns };
}

addEventListener('message', ({ data: { replay, attempt } }: MessageEvent<Request>) =>
  reply({ answer: attempt ? reviewTry(replay, attempt.turn, attempt.moves) : review(replay) }),
);
