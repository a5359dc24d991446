import { PGlite } from '@electric-sql/pglite';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';

const FOLDER = new URL('../migrations/', import.meta.url);
const FILES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.sql'))
  .sort();

test('a database with reserves keeps its requests, and its duels and Arena seats stay paid for', async () => {
  const db = new PGlite();
  onTestFinished(() => db.close());
  const migrate = async (names: string[]) => {
    for (const name of names) await db.exec(readFileSync(new URL(name, FOLDER), 'utf8'));
  };
  await migrate(FILES.slice(0, 7));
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

  const rows = async (query: string) => (await db.query(query, [], { rowMode: 'array' })).rows;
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
