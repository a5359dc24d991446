import type { Move, Replay, TurnReview } from '@blokaz/engine';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Reply, Request, Review } from './worker.ts';

interface CoachState {
  turnsDone: number;
  review?: Review;
  /** `unloaded`: the worker's script did not load or could not start. `crashed`: the worker threw an error. */
  fault?: 'unloaded' | 'crashed';
}

/** Reviews one game in a worker, which then stays alive to grade the player's new tries at a turn. */
export interface Coach {
  store: StoreApi<CoachState>;
  /** Starts the review, and returns a function that stops the worker. */
  start(): () => void;
  /** The promise never settles if the worker fails or is stopped. */
  gradeTry(turn: number, moves: Move[]): Promise<TurnReview>;
}

export function createCoach(replay: Replay): Coach {
  const store = createStore<CoachState>(() => ({ turnsDone: 0 }));
  let worker: Worker | undefined;
  let waiting: ((answer: never) => void)[] = [];

  function ask<Answer>(request: Request): Promise<Answer> {
    worker?.postMessage(request);
    return new Promise((resolve) => waiting.push(resolve));
  }

  function start(): () => void {
    waiting = [];
    try {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    } catch {
      store.setState({ fault: 'unloaded' });
      return () => undefined;
    }
    const own = worker;
    own.onmessage = ({ data }: MessageEvent<Reply>) =>
      'answer' in data ? waiting.shift()?.(data.answer as never) : store.setState(data);
    // A script that does not load gives a plain event, with no message.
    own.onerror = (event) => store.setState({ fault: event.message ? 'crashed' : 'unloaded' });
    void ask<Review>({ replay }).then((review) => store.setState({ review }));
    return () => own.terminate();
  }

  return { store, start, gradeTry: (turn, moves) => ask({ replay, attempt: { turn, moves } }) };
}
