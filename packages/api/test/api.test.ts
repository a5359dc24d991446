import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  ALLOWANCES,
  describeProblem,
  findRoute,
  getWeek,
  getWeekRow,
  listEvents,
  REFUSALS,
  ROUTES,
} from '../src/index.ts';

test('a path finds its route, by its method too', () => {
  expect(findRoute('GET', 'weeks/2900')).toBe(getWeek);
  expect(findRoute('GET', 'weeks/2900?limit=1')).toBe(getWeek);
  expect(findRoute('GET', 'weeks/2900/players/0x1')).toBe(getWeekRow);
  expect(findRoute('PUT', 'weeks/2900')).toBeUndefined();
  for (const route of ROUTES)
    expect(findRoute(route.method, route.path.slice(1).replace(/:\w+/g, '1'))).toBe(route);
});

test('every part of a path is in its route’s input', () => {
  for (const { path, input } of ROUTES)
    for (const [, name] of path.matchAll(/:(\w+)/g)) expect(input.entries).toHaveProperty(name);
});

test('an event’s numbers are bigints at any depth, and what people wrote stays text', () => {
  const args = {
    gameId: '7',
    score: 12,
    turns: ['1', '2'],
    terms: { entryFee: '5', name: '2026' },
    reason: '404',
  };
  const event = {
    id: '1',
    block: '2',
    time: 3,
    hash: '0x',
    contract: 'A',
    name: 'B',
    subject: 'c',
    args,
  };
  const page = v.parse(listEvents.answer, { block: '2', isLive: true, next: '2', items: [event] });
  expect(page.items[0].args).toEqual({
    gameId: 7n,
    score: 12,
    turns: [1n, 2n],
    terms: { entryFee: 5n, name: '2026' },
    reason: '404',
  });
});

test('a problem has its code, its parameters as JSON holds them, and a sentence', () => {
  const reason = 'not-found.in-index';
  expect(describeProblem(reason, REFUSALS[reason], { kind: '{id}', id: 7n })).toEqual({
    code: 'not-found',
    reason,
    params: { kind: '{id}', id: '7' },
    message: 'The index has no {id} 7.',
  });
});

test('what one address can store in a day is under 5 MB, and only a route with a body takes one', () => {
  expect(Object.values(ALLOWANCES).reduce((sum, bytes) => sum + bytes)).toBeLessThan(5_000_000);
  for (const { method, limits } of ROUTES)
    expect(limits.bytes > 0).toBe(method === 'post' || method === 'put');
});
