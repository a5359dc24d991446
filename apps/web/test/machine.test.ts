import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { storage } from './page.ts';

const { openSlot, TRANSITIONS } = await import('../src/game/runs/machine.ts');
const { saved } = await import('../src/platform/storage/saved.ts');
const { stats } = await import('../src/game/runs/stats.ts');

const STATUSES = ['starting', 'playing', 'finished', 'recorded'];
const KEY = 'blokaz:run:test';
const RUN = { version: 1, rulesVersion: 1, id: 'a', status: 'playing', deal: '0x01', moves: '000' };

function slotWith(change) {
  storage.set(KEY, JSON.stringify({ ...RUN, ...change }));
  return openSlot('test');
}

beforeEach(() => storage.clear());

test('a status changes only as the table says', () => {
  const allowed = STATUSES.flatMap((status) =>
    Object.keys(TRANSITIONS).flatMap((event) => {
      const slot = slotWith({ status });
      const before = storage.get(KEY);
      if (slot.apply(slot.get()!, event as never))
        return `${status} ${event} ${openSlot('test').get()!.status}`;
      expect(storage.get(KEY)).toBe(before);
      return [];
    }),
  );
  expect(allowed).toEqual([
    'starting start playing',
    ...[
      'playing move playing',
      'playing deal playing',
      'playing end finished',
      'playing record recorded',
      'playing resume playing',
    ],
    'finished record recorded',
    'finished resume playing',
    'recorded reopen finished',
    'recorded resume playing',
  ]);
});

test('a run that an earlier release saved while sending it opens as finished', () => {
  expect(slotWith({ status: 'submitting' }).get()).toEqual({ ...RUN, status: 'finished' });
});

test('news of an earlier run does not touch the one that replaced it', () => {
  const slot = slotWith({ status: 'finished' });
  const earlier = slot.get()!;
  slot.begin({ deal: '0x02' });
  expect([slot.apply(earlier, 'record'), slot.get()!.status]).toEqual([false, 'playing']);
});

test('a move chosen on a board that another tab has changed is dropped', () => {
  const mine = slotWith({ moves: '' });
  const theirs = openSlot('test');
  const seen = mine.get()!;
  theirs.move(theirs.get()!, { pieceIndex: 0, row: 0, col: 0 });
  mine.move(seen, { pieceIndex: 1, row: 0, col: 0 });
  expect(mine.get()!.moves).toBe('000');
});

test('the next run keeps its secret across a reload, and replaces the last only when it starts', () => {
  const { seed } = slotWith({ status: 'finished' }).commit({ attempt: 2 });
  const slot = openSlot('test');
  expect([slot.get()!.id, slot.commit({ attempt: 2 }).seed]).toEqual(['a', seed]);
  slot.apply(slot.waiting()!, 'start', { deal: '0x02', gameId: '7' });
  expect(openSlot('test').get()).toMatchObject({ seed, status: 'playing', gameId: '7', moves: '' });
  expect(slot.waiting()).toBeNull();
});

test('a game is counted once, when it ends', () => {
  const slot = slotWith({});
  const { games } = stats.get();
  for (const event of ['end', 'resume', 'end'] as const) slot.apply(slot.get()!, event);
  expect(stats.get().games).toBe(games + 1);
});

test.each([{ version: 99 }, { rulesVersion: 99 }])(
  'a run saved with %j is left as it is',
  (change) => {
    const slot = slotWith(change);
    const before = [...storage];
    slot.begin({ deal: '0x02' });
    expect([slot.get()!.deal, [...storage]]).toEqual(['0x02', before]);
  },
);

test('an old format goes through each migration that it has missed', () => {
  const step = (version, name) => (old) => ({ version, steps: [...old.steps, name] });
  const open = (version: number) => {
    storage.set('blokaz:test', JSON.stringify({ version, steps: [] }));
    const schema = v.object({ version: v.literal(3), steps: v.array(v.string()) });
    return saved(
      'test',
      schema,
      { version: 3, steps: ['new'] },
      { migrations: [step(2, 'a'), step(3, 'b')] },
    ).get().steps;
  };
  expect([1, 2, 3].map(open)).toEqual([['a', 'b'], ['b'], []]);
});
