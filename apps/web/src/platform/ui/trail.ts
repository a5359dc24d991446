import { useLocationProperty } from 'wouter/use-browser-location';

const LONGEST = 20;

const here = (): string => location.pathname + location.search + location.hash;
const pathOf = (href: string): string | undefined => href.split(/[?#]/)[0];
const savedTrail = (): string[] => history.state?.trail ?? [];

/**
 * Notes in each history entry the screens that led to it, so that Back outlives a reload.
 * `history.back()` will not do: a Mini App shares its history with its host, or has none.
 */
export function keepTrail(): void {
  let last = here();
  let trail = savedTrail();

  function note(screens: string[]): void {
    // Coming again to a screen on the trail is going back to it.
    const again = screens.findIndex((href) => pathOf(href) === location.pathname);
    last = here();
    trail = again < 0 ? screens.slice(-LONGEST) : screens.slice(0, again);
    // The router has wrapped `history.replaceState` to send the events below.
    History.prototype.replaceState.call(history, { trail }, '');
  }

  addEventListener('pushState', () => note([...trail, last]));
  addEventListener('replaceState', () => note(trail));
  addEventListener('popstate', () => note(savedTrail()));
}

/** The address that the player came here from, unless they came from outside. */
export function useCameFrom(): string | undefined {
  return useLocationProperty(() => savedTrail().at(-1));
}
