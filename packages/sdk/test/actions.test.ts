import { afterAll, beforeAll, expect, test } from 'vitest';
import * as sdk from '../src/index.ts';
import { HOUR, startWorld, type World } from './world.ts';

let world: World;
beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.stop());

test('an action that is repeated is sent once', async () => {
  const tournamentId = await world.createTournament();
  const seed = world.nextSeed();
  const wallet = world.wallet(1);
  const sent: string[] = [];
  const onSent = (hash) => sent.push(hash);
  for (let round = 0; round < 2; round++) {
    await sdk.joinTournament(world.blokaz, wallet, { tournamentId, onSent });
    await sdk.startGame(world.blokaz, wallet, { seed, onSent });
  }
  // The approval, the join and the start.
  expect(sent).toHaveLength(3);
  expect(await world.usdcOf(wallet.account.address)).toBe(990_000_000n);
});

test('a refusal has the contract’s code and a sentence, and costs no approval', async () => {
  const tournamentId = await world.createTournament();
  await world.wait(HOUR + 1);
  const sent: string[] = [];
  const joining = sdk.joinTournament(world.blokaz, world.wallet(2), {
    tournamentId,
    onSent: (hash) => sent.push(hash),
  });
  await expect(joining).rejects.toMatchObject({
    name: 'BlokazError',
    code: 'JoiningClosed',
    message: 'The time to join has passed.',
  });
  expect(sent).toEqual([]);
});

test('refunds from more tournaments than a page holds are all found, and claimed ten at a time', async () => {
  const player = world.accounts[3]!;
  for (let count = 0; count < 21; count++) {
    await sdk.joinTournament(world.blokaz, world.wallet(3), {
      tournamentId: await world.createTournament(),
    });
  }
  await world.wait(2 * HOUR);
  for (const amount of [210_000_000n, 110_000_000n, 10_000_000n]) {
    const [owed] = await sdk.getClaims(world.blokaz, player);
    expect(owed).toMatchObject({ amount });
    await sdk.claim(world.blokaz, world.wallet(3), owed!);
  }
  expect(await world.usdcOf(player)).toBe(1_000_000_000n);
});

test('a tournament’s name breaks out of neither a trophy’s JSON nor its SVG', async () => {
  const name = '"},</text><script>]]>&amp;\\ 🏆';
  const id = await world.createTournament({ name });
  for (const player of [4, 5])
    await sdk.joinTournament(world.blokaz, world.wallet(player), { tournamentId: id });
  await world.recordGame(4, 6, id);
  await world.wait(2 * HOUR);
  await sdk.finalizeTournament(world.blokaz, world.wallet(5), { tournamentId: id });
  await sdk.mintTrophy(world.blokaz, world.wallet(4), { contest: { kind: 'tournament', id } });

  const [trophy] = (await sdk.listTrophies(world.blokaz, { player: world.accounts[4]! })).items;
  expect(trophy!.name).toContain(name);
  expect(await (await fetch(trophy!.image)).text()).toContain(
    '"},&lt;/text&gt;&lt;script&gt;]]&gt;&amp;amp;\\ 🏆</text>',
  );
});
