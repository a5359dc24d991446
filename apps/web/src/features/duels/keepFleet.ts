import { fleetRoot } from '@blokaz/engine';
import { BlokazError, type HiddenFleet } from '@blokaz/sdk';
import { hiddenFleets } from './savedFleets.ts';

/** Saves a fleet before anything commits to it. Without it a win cannot be claimed, so a stake needs it saved. */
export function keepFleet(hidden: HiddenFleet, stake = 0n): void {
  const root = fleetRoot(hidden.fleet, hidden.secret);
  const isSaved = hiddenFleets.update(({ byRoot }) => ({
    version: 1,
    byRoot: { ...byRoot, [root]: hidden },
  }));
  // Where it is granted, the browser no longer clears this site's storage by itself.
  if (stake > 0n) void navigator.storage?.persist?.().catch(() => undefined);
  if (!isSaved && stake > 0n) {
    throw new BlokazError(
      'cannot-save',
      'This browser cannot save your fleet, and losing it would lose your stake, so nothing was sent. Allow site storage, or play for no stake.',
    );
  }
}
