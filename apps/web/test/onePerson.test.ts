// Ada begins as a guest and has a wallet. Bob has only a wallet, in the same wallet app as hers.
import * as api from '@blokaz/api';
import { GameSession, saltedDealSeed } from '@blokaz/engine';
import { generateName } from '@blokaz/look';
import * as sdk from '@blokaz/sdk';
import fc from 'fast-check';
import { getBlockNumber } from 'viem/actions';
import { expect, onTestFinished, test, vi } from 'vitest';
import { longGame, playWell } from '../../../packages/engine/test/bots.ts';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { fundSponsor, spawnServer } from '../../../packages/sdk/test/server.ts';
import { startWorld } from '../../../packages/sdk/test/world.ts';
import { openBrowser } from './browser.ts';

const ACTS = [
  ...['play', 'daily', 'name', 'join', 'connect', 'connect'],
  ...['link', 'link', 'switch', 'disconnect', 'restore', 'delete'],
];

/** What each account has done, in order, since the later name and the earlier try count. */
function createDeeds() {
  const all: { kind: string; account: string; value: unknown }[] = [];
  return {
    add: (kind, account, value) => void all.push({ kind, account, value }),
    of: (kind, accounts) =>
      all.filter((one) => one.kind === kind && accounts.includes(one.account)),
    forget(accounts) {
      for (const one of all)
        if (['name', 'daily'].includes(one.kind) && accounts.includes(one.account))
          one.kind = 'deleted';
    },
  };
}

test('in any order of steps a person has one name, one row, one first try and all their seats, and nothing of another’s', async () => {
  const [world, database] = await Promise.all([startWorld(), createDatabase()]);
  await fundSponsor(world);
  const server = await spawnServer(world, database, { SPONSOR_IP_GAS: '1000000000' });
  onTestFinished(async () => {
    await server.kill();
    await Promise.all([world.stop(), database.drop()]);
    vi.unstubAllGlobals();
  });
  const blokaz = { ...world.blokaz, server };
  const relay = sdk.relayToSponsor(blokaz);
  const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 20 });
  const isLevel = async () =>
    (await sdk.callServer(blokaz, api.listGames, { limit: 1 })).block ===
    (await getBlockNumber(world.client, { cacheTime: 0 }));
  const day = Math.floor(Date.now() / 86_400_000);
  const week = await sdk.getCurrentEpoch(blokaz);
  let count = 0;

  async function story(acts: string[]) {
    const tournamentId = await world.createTournament({ entryFee: 0n });
    const [ada, bob] = [world.guest().account, world.guest().account];
    for (const { address } of [ada, bob])
      await world.client.setBalance({ address, value: 10n ** 19n });
    let app = await openBrowser(blokaz, [ada, bob]);
    const guest = app.guests.get().all[0]!;
    app.markGuest(guest.address, { isUsed: true });
    const deeds = createDeeds();
    let isLinked = false;
    const countTries = async () => (await sdk.callServer(blokaz, api.getDaily, { day })).players;
    const triesBefore = await countTries();
    /** The games that each person has finished on this device. */
    let gamesHere = { ada: 0, bob: 0 };

    const me = () => app.playerStore.getState().player!;
    const who = () => (me().address === bob.address ? 'bob' : 'ada');
    /** The accounts that the chain and the server know to be the player's. */
    const family = () =>
      isLinked && who() === 'ada' ? [ada.address, guest.address] : [me().address];
    const call = (route, input) =>
      app.callAs(blokaz, me(), route, input, { mayPrompt: true, startsAgain: true });
    const findSeat = async () => {
      const here = app.findOwnGuests(me().address);
      const { all } = await app.readAccounts(blokaz, me().address, here);
      return app.findSeat(blokaz, tournamentId, all);
    };

    const steps = {
      async play() {
        const seed = world.nextSeed();
        const { gameId, salt } = await sdk.startGame(blokaz, me().wallet, { seed, relay });
        const { moveHistory: moves, score } = longGame(saltedDealSeed(seed, salt), 3 + (count % 7));
        // The sponsor relays only a best.
        const isBest = deeds.of('score', [me().address]).every(({ value }) => value < score);
        if (!isBest) return sdk.abandonGame(blokaz, me().wallet, { gameId, relay });
        await sdk.submitScore(blokaz, me().wallet, { gameId, seed, moves, score, relay });
        deeds.add('score', me().address, score);
      },
      async daily() {
        const { moveHistory: moves, score } = playWell(
          new GameSession(BigInt(day)),
          3 + (count % 9),
          1,
        );
        app.stats.update((all) => ({ ...all, games: all.games + 1 }));
        gamesHere[who()]++;
        await call(api.sendDailyTry, { day, moves, utcOffset: 0 });
        deeds.add('daily', me().address, score);
      },
      async name() {
        const name = `Name ${count.toString().replace(/\d/g, (digit) => 'abcdefghjk'[digit])}`;
        if (me().kind === 'guest' && isLinked && deeds.of('name', [ada.address]).length > 0)
          return expect(call(api.updateMe, { name })).rejects.toThrow('wallet');
        await call(api.updateMe, { name });
        deeds.add('name', me().address, name);
      },
      async join() {
        if ((await findSeat()).seat.joined) return;
        await sdk.joinTournament(blokaz, me().wallet, { tournamentId, relay });
        deeds.add('seat', me().address, true);
      },
      connect: () => me().kind === 'guest' && app.connectAs(ada),
      async link() {
        if (isLinked || me().address !== ada.address) return;
        const payer = { send: (_wallet, send) => send({ relay, topic: 'link' }) };
        await app.linkGuest(blokaz, me().wallet, guest.address, payer);
        isLinked = true;
      },
      switch: () => me().kind !== 'guest' && app.switchTo(who() === 'ada' ? bob : ada),
      disconnect: () => app.disconnect(blokaz),
      async restore() {
        app = await openBrowser(blokaz, [ada, bob]);
        gamesHere = { ada: 0, bob: 0 };
        app.restoreGuest((await app.readGuestCode(app.writeGuestCode(guest))).value!);
        await until(() => me().address === guest.address);
      },
      async delete() {
        if (me().kind === 'guest' && isLinked)
          return expect(call(api.deleteMe, {})).rejects.toMatchObject({ code: 'needs-wallet' });
        await call(api.deleteMe, {});
        deeds.forget(family());
        const refusal = { reason: 'signed-out.deleted' };
        const unasked = app.callAs(blokaz, me(), api.exportMyData, {}, { mayPrompt: true });
        await expect(unasked).rejects.toMatchObject(refusal);
      },
    };

    async function check() {
      const accounts = family();
      const chosen = deeds.of('name', [accounts[0]]).at(-1) ?? deeds.of('name', accounts).at(-1);
      const { items } = await sdk.callServer(blokaz, api.getNames, { addresses: accounts.join() });
      for (const { name } of items) expect(name).toBe(chosen?.value ?? generateName(accounts[0]));

      const scores = deeds.of('score', accounts).map(({ value }) => value);
      const page = await sdk.callServer(blokaz, api.getWeek, { week });
      for (const rows of [await sdk.getLeaderboard(world.blokaz, week), page.items])
        expect(
          rows.filter(({ player }) => accounts.includes(player)).map(({ score }) => score),
        ).toEqual(scores.length > 0 ? [Math.max(...scores)] : []);

      const [first] = deeds.of('daily', accounts);
      if (first) expect((await call(api.getDailyFriends, { day })).own.score).toBe(first.value);
      const people = isLinked
        ? [[ada.address, guest.address], [bob.address]]
        : [[ada.address], [guest.address], [bob.address]];
      const tries = people.filter((person) => deeds.of('daily', person).length > 0).length;
      await expect.poll(countTries, { timeout: 20_000 }).toBe(triesBefore + tries);

      const seats = deeds.of(
        'seat',
        who() === 'ada' ? [ada.address, guest.address] : [bob.address],
      );
      const { player, seat } = await findSeat();
      // A guest cannot know of a wallet that it has not been linked to.
      const known = seats.filter(
        ({ account }) => account === guest.address || accounts.includes(account),
      );
      expect(seat.joined).toBe(known.length > 0);
      if (seat.joined) expect(known.map(({ account }) => account)).toContain(player);

      if (me().address === ada.address) expect(app.isGuessed(ada.address)).toBe(!isLinked);
      expect(app.stats.get().games).toBe(gamesHere[who()]);
    }

    for (const act of acts) {
      count++;
      await steps[act]();
      await until(isLevel);
      await check();
    }
  }

  const acts = fc.array(fc.constantFrom(...ACTS), { minLength: 14, maxLength: 14 });
  const twiceOver = ['name', 'play', 'daily', 'join', 'connect', 'play', 'daily', 'link'];
  await fc.assert(fc.asyncProperty(acts, story), {
    seed: 26,
    numRuns: 8,
    endOnFailure: true,
    examples: [[[...twiceOver, 'switch', 'daily', 'switch', 'restore', 'connect', 'delete']]],
  });
});
