import { fleetRoot } from '@blokaz/engine';
import type { HiddenFleet } from '@blokaz/sdk';
import { appError } from '../../chain/appError.ts';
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
    throw appError('cannot-save.fleet');
  }
}
