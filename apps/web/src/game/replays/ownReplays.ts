import { encodeReplay, type Replay } from '@blokaz/engine';
import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

const MOST = 200;

/** A replay's link does not say who played it, so this device remembers the ones that it made. */
const own = saved('own-replays', v.object({ version: v.literal(1), marks: v.array(v.string()) }), {
  version: 1,
  marks: [],
});

/** Identifies a replay by the end of its code, which holds its checksum. */
const markOf = (replay: Replay): string => encodeReplay(replay).slice(-10);

export function noteOwnReplay(replay: Replay): void {
  const mark = markOf(replay);
  own.update(({ marks }) => ({ version: 1, marks: [...new Set([...marks, mark])].slice(-MOST) }));
}

export function isOwnReplay(replay: Replay): boolean {
  return own.get().marks.includes(markOf(replay));
}
