import * as v from 'valibot';
import { stats } from '../game/runs/stats.ts';
import { saved } from '../platform/storage/saved.ts';

const lastVisit = saved('visit', v.object({ version: v.literal(1), date: v.string() }), {
  version: 1,
  date: '',
});

/** A player who comes back to the home address on another day opens on Today. Call it before the first render. */
export function chooseOpening(): void {
  const date = new Date().toDateString();
  const before = lastVisit.get().date;
  if (before !== date) lastVisit.update(() => ({ version: 1, date }));
  if (before && before !== date && location.pathname === '/' && stats.get().games > 0)
    history.replaceState(null, '', `/today${location.search}`);
}
