// `LAG=1` makes frames, renders and replies late by chance, so that a test which counts on their order fails here first.
import { setTimeout } from 'node:timers/promises';

export const IS_LAGGING = Boolean(process.env.LAG);

/** Mostly short, and now and then most of a second. */
export async function lag() {
  if (IS_LAGGING) await setTimeout(800 * Math.random() ** 8);
}

/** Runs in the page. React renders what is not urgent when a message comes to its port. */
export function lagPage() {
  const { setTimeout, requestAnimationFrame: ask, cancelAnimationFrame: cancel } = window;
  const { postMessage } = MessagePort.prototype;
  const wanted = new Set<number>();
  let count = 0;
  window.requestAnimationFrame = (draw) => {
    const id = --count;
    wanted.add(id);
    setTimeout(() => ask((now) => wanted.delete(id) && draw(now)), 100 * Math.random());
    return id;
  };
  window.cancelAnimationFrame = (id) => void (wanted.delete(id) || cancel(id));
  MessagePort.prototype.postMessage = function (...sent) {
    if (sent[0] === null) setTimeout(() => postMessage.apply(this, sent), 60 * Math.random());
    else postMessage.apply(this, sent);
  };
}
