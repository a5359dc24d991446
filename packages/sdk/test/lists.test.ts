import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import fc from 'fast-check';
import { createClient } from 'viem';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as sdk from '../src/index.ts';
import { fillPage, readAllAtOnce, readOpen } from '../src/paging.ts';
import { startProxy } from './proxy.ts';
import { HOUR, startWorld, type World } from './world.ts';

let world: World;
beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.stop());

/** A list of `length` places, paged as the contracts page theirs. */
const pagesOf =
  (length: number, keeps: (place: number) => boolean = () => true) =>
  async (cursor: bigint, limit = 20n) => {
    let next = cursor === 0n ? length : Math.min(Number(cursor), length);
    const items: number[] = [];
    for (const stop = Math.max(0, next - 500); next > stop && items.length < limit; next--)
      if (keeps(next - 1)) items.push(next - 1);
    return { items, next: BigInt(next) };
  };
const newestFirst = (places: Iterable<number>) => [...places].sort((a, b) => b - a);

test('a filtered list gives every item once, however many closed ones are newer', () =>
  fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(29_999), { maxLength: 70 }), async (open) => {
      const read = pagesOf(30_000, (place) => open.includes(place));
      const first = await fillPage(0n, read);
      expect(first.items.length).toBeGreaterThanOrEqual(Math.min(20, open.length));
      let { items, next } = first;
      while (next !== 0n) {
        const page = await fillPage(next, read);
        items = [...items, ...page.items];
        next = page.next;
      }
      expect(items).toEqual(newestFirst(open));
    }),
    { seed: 1, numRuns: 20 },
  ));

test('a bookmark loses nothing that is open, as a list grows, closes, and is seen late', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.record({
          added: fc.nat(70),
          closed: fc.array(fc.nat(300), { maxLength: 200, size: 'max' }),
          lag: fc.nat(3),
        }),
      ),
      async (changes) => {
        const open = new Set<number>();
        let length = 0;
        let bookmark = { count: 0, open: [] as number[] };
        for (const { added, closed, lag } of changes) {
          for (const end = length + added; length < end;) open.add(length++);
          for (const place of closed) open.delete(place);
          const seen = Math.max(0, length - lag);
          const found = await readOpen(bookmark, pagesOf(seen), (place) => open.has(place));
          expect(found.items).toEqual(newestFirst(open).filter((place) => place < seen));
          expect(await readAllAtOnce(pagesOf(seen))).toHaveLength(seen);
          ({ bookmark } = found);
        }
      },
    ),
    { seed: 1 },
  ));

test('an old stake, refund and trophy are found under a long history, and then in one request', async () => {
  const player = world.accounts[0]!;
  const wallet = world.wallet(0);
  const fleet = randomFleet(new DeterministicRNG(1n));
  const challenge = (stake: bigint) =>
    sdk.createDuel(world.blokaz, wallet, {
      fleet,
      secret: world.nextSeed(),
      token: world.addresses.USDC,
      stake,
      moveSeconds: 60,
    });
  await world.recordGame(0, 3);
  const epoch = await sdk.getCurrentEpoch(world.blokaz);
  await sdk.joinTournament(world.blokaz, wallet, { tournamentId: await world.createTournament() });
  await challenge(5n);
  await world.createManyTournaments(120);
  for (let count = 0; count < 25; count++) {
    await challenge(0n);
    await sdk.startGame(world.blokaz, wallet, { seed: world.nextSeed() });
  }
  await world.wait(9 * 24 * HOUR);

  const proxy = await startProxy(world.url);
  const blokaz = {
    ...world.blokaz,
    client: createClient({ transport: sdk.rpcTransport([proxy.url]) }),
  };
  const { bookmarks } = await sdk.getUnsettled(blokaz, { player });
  proxy.requests.length = 0;
  const { dues, duels } = await sdk.getUnsettled(blokaz, { player, bookmarks });
  proxy.stop();
  expect(dues).toMatchObject([{ tournament: { id: 1n }, amount: 10_000_000n }]);
  expect(duels).toMatchObject([{ id: 1n, stake: 5n }]);
  // The block number and the time; two pages each of tournaments, dues and duels; two ledgers of two tokens.
  expect(proxy.requests.flat().filter((method) => method !== 'eth_blockNumber')).toHaveLength(
    1 + 6 + 6,
  );
  expect(await sdk.listUnmintedTrophies(world.blokaz, player)).toEqual([
    { kind: 'week', id: epoch },
  ]);
});

test('a claim pays every tournament that it names', async () => {
  const player = world.accounts[3]!;
  const wallet = world.wallet(3);
  const settle: bigint[] = [];
  for (let count = 0; count < 12; count++) {
    settle.push(await world.createTournament());
    await sdk.joinTournament(world.blokaz, wallet, { tournamentId: settle.at(-1)! });
  }
  await world.wait(2 * HOUR);
  await sdk.claim(world.blokaz, wallet, {
    ledger: 'BlokzGame',
    token: world.addresses.USDC,
    settle,
  });
  expect(await world.usdcOf(player)).toBe(1_000_000_000n);
});
