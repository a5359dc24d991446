import { fleetRoot } from '@blokaz/engine';
import type { HiddenFleet } from '@blokaz/sdk';
import { appError } from '../../chain/appError.ts';
import { hiddenFleets } from './savedFleets.ts';

/** Saves a fleet before any transaction commits to it. A win needs the fleet, so with a stake a failed save throws. */
export function keepFleet(hidden: HiddenFleet, stake = 0n): void {
  const root = fleetRoot(hidden.fleet, hidden.secret);
  const isSaved = hiddenFleets.update(({ byRoot }) => ({
    version: 1,
    byRoot: { ...byRoot, [root]: hidden },
  }));
  // Ask for persistent storage, so that the browser does not clear this site's data by itself.
  if (stake > 0n) void navigator.storage?.persist?.().catch(() => undefined);
  if (!isSaved && stake > 0n) {
    throw appError('cannot-save.fleet');
  }
}
