import { useLocationProperty } from 'wouter/use-browser-location';

const LONGEST = 20;

const here = (): string => location.pathname + location.search + location.hash;
const pathOf = (href: string): string | undefined => href.split(/[?#]/)[0];
const savedTrail = (): string[] => history.state?.trail ?? [];

/**
 * Saves in each history entry the screens that led to it, so that Back works after a reload. `history.back()` cannot be
 * used, because a Mini App shares its history with its host, or has none.
 */
export function keepTrail(): void {
  let last = here();
  let trail = savedTrail();

  function note(screens: string[]): void {
    // Visiting a screen that is already on the trail counts as going back, so cut the trail there.
    const again = screens.findIndex((href) => pathOf(href) === location.pathname);
    last = here();
    trail = again < 0 ? screens.slice(-LONGEST) : screens.slice(0, again);
    // Call the original method: the router's wrapper would fire the `replaceState` event below, and so loop.
    History.prototype.replaceState.call(history, { trail }, '');
  }

  addEventListener('pushState', () => note([...trail, last]));
  addEventListener('replaceState', () => note(trail));
  addEventListener('popstate', () => note(savedTrail()));
}

/** The URL of the screen that the player came from, or `undefined` if they arrived by an outside link. */
export function useCameFrom(): string | undefined {
  return useLocationProperty(() => savedTrail().at(-1));
}
