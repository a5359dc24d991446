import type { Opening, Order } from './orders.ts';

export type Paint = (order: Order) => void;

/** One for the page's life. It starts as the app loads, so that it is ready by the first board. */
const worker = new Worker(new URL('./painter.ts', import.meta.url), { type: 'module' });

/** Hands these canvases to the painter, until the signal aborts. */
export function connectPainter(
  canvases: { board: HTMLCanvasElement; sparks: HTMLCanvasElement; slots: HTMLCanvasElement[] },
  signal: AbortSignal,
): Paint {
  const { port1, port2: port } = new MessageChannel();
  const all = [canvases.board, canvases.sparks, ...canvases.slots].map((canvas) =>
    canvas.transferControlToOffscreen(),
  );
  const [board, sparks, ...slots] = all;
  worker.postMessage({ port, board: board!, sparks: sparks!, slots } satisfies Opening, [
    port,
    ...all,
  ]);
  signal.addEventListener('abort', () => port1.close());
  return (order) => port1.postMessage(order);
}
