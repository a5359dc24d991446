import { beforeEach, expect, test, vi } from 'vitest';

let due: (() => void)[];
let done: unknown[];
let turns: typeof import('../src/platform/inTurn.ts');

const job = (name: unknown) => () => void done.push(name);

/** Runs frames until none is asked for, and returns what each one did. */
function runFrames() {
  const frames = [];
  while (due.length > 0) {
    expect(due).toHaveLength(1);
    due.pop()!();
    frames.push(done.splice(0));
  }
  return frames;
}

beforeEach(async () => {
  [due, done] = [[], []];
  vi.resetModules();
  vi.stubGlobal('requestAnimationFrame', (callback) => due.push(callback));
  turns = await import('../src/platform/inTurn.ts');
});

test('jobs run one to a frame, an urgent one first, and none twice', () => {
  const speak = job('speak');
  for (const one of [speak, job('glow'), speak]) turns.inTurn(one);
  const draw = job('draw');
  turns.inTurn(draw);
  turns.inTurn(draw, true);
  expect(runFrames()).toEqual([['draw'], ['speak'], ['glow']]);
});

test('a claimed frame runs no job, and a job that claims its own delays nothing', () => {
  turns.claimFrame();
  turns.inTurn(() => {
    done.push('save');
    turns.claimFrame();
    turns.inTurn(job('draw'));
  });
  expect(runFrames()).toEqual([[], ['save'], ['draw']]);
});

test('a page that was hidden catches up at once, in order', () => {
  const numbers = [...Array(100).keys()];
  for (const number of numbers) turns.inTurn(job(number));
  const frames = runFrames();
  expect(frames).toHaveLength(13);
  expect(frames.flat()).toEqual(numbers);
});

test('a job that throws holds up no other', () => {
  turns.inTurn(() => JSON.parse('{'));
  turns.inTurn(job('draw'));
  expect(due.pop()).toThrow(SyntaxError);
  expect(runFrames()).toEqual([['draw']]);
});
