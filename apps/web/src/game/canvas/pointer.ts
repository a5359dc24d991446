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

const EVENTS = [
  ...['over', 'enter', 'down', 'move', 'up', 'cancel', 'out', 'leave'].map(
    (name) => `pointer${name}`,
  ),
  ...['gotpointercapture', 'lostpointercapture', 'touchmove', 'touchend'],
];

/** Follows one pointer at a time, in the canvas's CSS pixels. Returns a function that unbinds it. */
export function bindPointer(canvas: HTMLCanvasElement, handlers: PointerHandlers): () => void {
  const binding = new AbortController();
  const { signal } = binding;
  let activeId: number | undefined;

  /** Where the canvas is. It is not measured again during a drag, since that could force a layout. */
  let box: DOMRect | undefined;

  function locate(event: PointerEvent): Point {
    if (activeId === undefined || !box) box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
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
    const at = locate(event);
    const isFinger = event.pointerType !== 'mouse';
    activeId = event.pointerId;
    // A finger is captured by what it touches.
    if (event.pointerType !== 'touch') canvas.setPointerCapture(activeId);
    handlers.down(at, isFinger);
  }

  function move(event: PointerEvent): void {
    if (event.pointerId === activeId) handlers.move(locate(event));
    else if (event.pointerType === 'mouse' && event.buttons === 0) handlers.hover?.(locate(event));
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== activeId) return;
    const at = locate(event);
    activeId = undefined;
    handlers.up(at);
  }

  const listeners: Record<string, (event: PointerEvent) => void> = {
    pointermove: move,
    pointerup: up,
    pointercancel: cancel,
    lostpointercapture: cancel,
  };

  /** Takes the canvas's events at the window and stops them there, before React's listeners can spend time on them. */
  function intercept(event: Event): void {
    // A second finger may land anywhere.
    if (event.type === 'pointerdown') down(event as PointerEvent);
    if (event.target !== canvas) return;
    event.stopPropagation();
    listeners[event.type]?.(event as PointerEvent);
  }

  for (const type of EVENTS) addEventListener(type, intercept, { signal, capture: true });
  addEventListener('blur', cancel, { signal });
  addEventListener('resize', () => (box = undefined), { signal });
  // A long press would open a menu on Android, and a magnifier on iOS.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  canvas.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  return () => binding.abort();
}
