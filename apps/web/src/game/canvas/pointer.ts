import type { Point } from './layout.ts';

export interface PointerHandlers {
  down(at: Point, isFinger: boolean): void;
  move(at: Point): void;
  up(at: Point): void;
  /** The touch was taken away, or a second finger came down. Nothing may be placed. */
  cancel(): void;
  /** Something else on the page was pressed. */
  away?(): void;
  /** A mouse moves with no button held. */
  hover?(at: Point): void;
}

/** Follows one pointer at a time, in the canvas's CSS pixels. Returns a function that unbinds it. */
export function bindPointer(canvas: HTMLCanvasElement, handlers: PointerHandlers): () => void {
  const binding = new AbortController();
  const { signal } = binding;
  let activeId: number | undefined;

  function locate(event: PointerEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function cancel(): void {
    if (activeId === undefined) return;
    activeId = undefined;
    handlers.cancel();
  }

  function down(event: PointerEvent): void {
    if (activeId !== undefined) return cancel();
    if (event.target !== canvas) return handlers.away?.();
    if (!event.isPrimary || event.button !== 0) return;
    activeId = event.pointerId;
    canvas.setPointerCapture(activeId);
    handlers.down(locate(event), event.pointerType !== 'mouse');
  }

  function move(event: PointerEvent): void {
    if (event.pointerId === activeId) handlers.move(locate(event));
    else if (event.pointerType === 'mouse' && event.buttons === 0) handlers.hover?.(locate(event));
  }

  /** Move events come every frame, so stop them here, before React's listeners can spend time on them. */
  function intercept(event: Event): void {
    if (event.target !== canvas) return;
    event.stopPropagation();
    if (event instanceof PointerEvent) move(event);
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== activeId) return;
    activeId = undefined;
    handlers.up(locate(event));
  }

  // On the window, since a second finger may land anywhere.
  addEventListener('pointerdown', down, { signal });
  addEventListener('blur', cancel, { signal });
  for (const type of ['pointermove', 'touchmove'])
    addEventListener(type, intercept, { signal, capture: true });
  canvas.addEventListener('pointerup', up, { signal });
  canvas.addEventListener('pointercancel', cancel, { signal });
  canvas.addEventListener('lostpointercapture', cancel, { signal });
  // A long press would open a menu on Android, and a magnifier on iOS.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  canvas.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  return () => binding.abort();
}
