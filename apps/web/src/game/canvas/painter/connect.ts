import type { Order, Post } from './orders.ts';

export type Paint = (order: Order) => void;

/** One for the page's life. It starts as the app loads, so that it is ready by the first board. */
const worker = new Worker(new URL('./painter.ts', import.meta.url), { type: 'module' });

let boards = 0;

/** Hands these canvases to the painter, until the signal aborts. */
export function connectPainter(
  canvases: { board: HTMLCanvasElement; sparks: HTMLCanvasElement; slots: HTMLCanvasElement[] },
  signal: AbortSignal,
): Paint {
  const id = boards++;
  const all = [canvases.board, canvases.sparks, ...canvases.slots].map((canvas) =>
    canvas.transferControlToOffscreen(),
  );
  const [board, sparks, ...slots] = all;
  const send = (parts: Omit<Post, 'id'>, given: Transferable[] = []): void =>
    worker.postMessage({ id, ...parts }, given);
  send({ canvases: { board: board!, sparks: sparks!, slots } }, all);
  signal.addEventListener('abort', () => send({}));
  // Waking the worker costs far more than an order does, so those that are given together go together.
  const orders: Order[] = [];
  return (order) => {
    if (orders.push(order) === 1) queueMicrotask(() => send({ orders: orders.splice(0) }));
  };
}
