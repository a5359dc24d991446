import { knowsRules } from '@blokaz/engine';
import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';
import { readText, writeText } from '../../platform/storage/storage.ts';

/** No tournament's game can be played or submitted later than 30 days and 15 minutes after its start. */
const KEEP_MS = 32 * 86_400_000;
const CHALLENGE = /^blokaz:run:deal:[^:]+:\d+(?:@\w+)?$/;
const TOURNAMENT = /^blokaz:run:.+:tournament:\d+(?::next)?$/;

const runSchema = v.object({
  version: v.literal(1),
  rulesVersion: v.pipe(v.number(), v.check(knowsRules)),
  id: v.string(),
  status: v.string(),
  moves: v.string(),
});

/** When each run was first seen in its current state, by the device's clock and by the site's. */
const sightings = saved(
  'run-sightings',
  v.object({
    version: v.literal(1),
    byKey: v.record(
      v.string(),
      v.object({ state: v.string(), device: v.number(), site: v.number() }),
    ),
  }),
  { version: 1, byKey: {} },
);

/** A fingerprint of a run that may be pruned. Undefined for any other run, and for one saved by a newer release. */
function perishableState(key: string): string | undefined {
  if (!CHALLENGE.test(key) && !TOURNAMENT.test(key)) return;
  try {
    const { id, status, moves } = v.parse(runSchema, JSON.parse(readText(key)!));
    const isChallengeInPlay = CHALLENGE.test(key) && status === 'playing' && moves !== '';
    return isChallengeInPlay ? undefined : `${id} ${status} ${moves.length}`;
  } catch {
    return undefined;
  }
}

function perishables(): [key: string, state: string][] {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const state = perishableState(key);
      return state ? [[key, state]] : [];
    });
  } catch {
    return [];
  }
}

/** Deletes the challenge and tournament runs that both clocks agree have been unchanged for `KEEP_MS`. */
export async function pruneRuns(): Promise<void> {
  if (perishables().length === 0) return;
  // A device's clock can be years out, so also get the time from the site's `Date` header. Offline, nothing is deleted.
  const response = await fetch('/robots.txt', { method: 'HEAD', cache: 'no-store' });
  const now = { device: Date.now(), site: Date.parse(response.headers.get('date') ?? '') };
  if (Number.isNaN(now.site)) return;

  sightings.update((before) => {
    const byKey: typeof before.byKey = {};
    for (const [key, state] of perishables()) {
      const known = before.byKey[key];
      // A sighting dated in the future came from a wrong clock and might never expire, so replace it.
      const seen = known?.state === state && known.device <= now.device ? known : { state, ...now };
      if (Math.min(now.device - seen.device, now.site - seen.site) > KEEP_MS) writeText(key, null);
      else byKey[key] = seen;
    }
    return { version: 1, byKey };
  });
}
