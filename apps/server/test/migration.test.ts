import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { keyNames } from '../src/features/people/keyNames.ts';
import { searchPeople } from '../src/features/people/names.ts';

const FOLDER = new URL('../migrations/', import.meta.url);
const FILES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.sql'))
  .sort();

async function openReleased() {
  const db = new PGlite();
  onTestFinished(() => db.close());
  const migrate = async (names: string[]) => {
    for (const name of names) await db.exec(readFileSync(new URL(name, FOLDER), 'utf8'));
  };
  await migrate(FILES.slice(0, 7));
  const rows = async (query: string) => (await db.query(query, [], { rowMode: 'array' })).rows;
  return { db, migrate, rows };
}

test('names, pictures and guest lists outlive the change of their rules', async () => {
  const { db, migrate, rows } = await openReleased();
  await db.exec(`
    insert into profiles (address, name, skeleton, caseless) values
      ('0x1', 'أحمد', 'a', 'a'), ('0x2', 'احمد', 'b', 'b'), ('0x3', '${'น้ำฝน'.normalize('NFKC')}', 'c', 'c');
    insert into casters (fid, picture, due_at) values (1, 'https://example.com/a', 9);
    insert into gates values ('g', 'k', 'c', 'list', 0);
    insert into invitees values ('g', 'ada', null), ('g', 'bo', '0x2'), ('g', 'ọlá ade', '0x3');
  `);
  await migrate(FILES.slice(7));
  await keyNames(drizzle(db));

  const search = async (typed: string) =>
    (await searchPeople(drizzle(db), typed)).map(({ name }) => name);
  expect([await search('احمد'), await search('น้ำ')]).toEqual([['أحمد', 'احمد'], ['น้ำฝน']]);
  expect(await rows('select picture, picture_source, due_at from casters')).toEqual([
    [null, 'https://example.com/a', 0],
  ]);
  expect(await rows('select entry, player from invitees order by entry collate "C"')).toEqual([
    ['@ada', null],
    ['@bo', null],
    ['bo', '0x2'],
    ['ọlá ade', '0x3'],
  ]);
});

test('a database with reserves keeps its requests, and its duels and Arena seats stay paid for', async () => {
  const { db, migrate, rows } = await openReleased();
  await db.exec(`
    insert into reserves (player, kind, contest, duel_id, origin, gas, is_open, changed_at) values
      ('a', 'duel', '0x01', 7, 'ip', 9000000, true, 86400 * 20000),
      ('b', 'duel', '0x02', 6, 'ip', 9000000, false, 0),
      ('c', 'duel', '0x03', null, 'ip', 9000000, true, 0),
      ('d', 'tournament', '3', null, 'ip', 5000000, true, 0);
    insert into arena_seats values (4, 'a', 'ip', 20000, 600000, 'promised'), (5, 'b', 'ip', 20000, 700000, 'timed');
    insert into relays (id, slot, state, deadline, day, player, origin, reserve_id, gas, cost, sponsor, nonce, "to",
        data, gas_limit, max_fee_per_gas, max_priority_fee_per_gas, raw, signed_at, hashes)
      values ('0x1', 's', 'open', 1, 20000, 'a', 'ip', 1, 5, 50, 'x', 0, 't', '0x', 5, 10, 1, '0x', 1, '{}');
  `);
  await migrate(FILES.slice(7));

  expect(
    await rows('select kind, contest_id, player, day, gas, share from charges order by 2'),
  ).toEqual([
    ['arena', 4, 'a', 20_000, 600_000, 'upkeep'],
    ['arena', 5, 'b', 20_000, 700_000, 'contest'],
    ['duel', 7, 'a', 20_000, 9_000_000, 'contest'],
  ]);
  expect(await rows('select id, state, cost, share, repaid from relays')).toEqual([
    ['0x1', 'open', '50', 'free', '0'],
  ]);
});
