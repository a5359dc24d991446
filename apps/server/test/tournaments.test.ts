// The keeper, gates, organisers' pages, seasons and the lobby.
import { startFarcaster } from '@blokaz/local-chain/farcaster';
import * as sdk from '@blokaz/sdk';
import { PNG } from 'pngjs';
import { parseEther } from 'viem';
import { describe, expect, onTestFinished, test } from 'vitest';
import { crowdOf, joinAll, playAll } from '../../../packages/sdk/test/crowd.ts';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { admissions, gates } from '../src/db/schema/tournaments.ts';
import { pruneGates } from '../src/features/tournaments/data.ts';
import { joinStage, prepare, until, untilLevel, USDC } from './stage.ts';

const WEEK = 7 * 24 * HOUR;

async function start(kind: string, env = {}) {
  const farcaster = await startFarcaster();
  onTestFinished(farcaster.stop);
  const prepared = await prepare(kind);
  const stage = await joinStage(prepared, { ...farcaster.env, ...env });
  const { world, blokaz, server } = stage;
  const call = (path: string, asking = {}) =>
    sdk.askServer<Record<string, never>>(blokaz, path, asking);
  return {
    ...stage,
    prepared,
    call,
    caughtUp: () => untilLevel(world, server.index),
    async cast(fid: number, wallet: sdk.Wallet) {
      const { token } = await sdk.signIn(blokaz, wallet, {
        farcasterToken: await farcaster.issueToken(fid),
      });
      await until(
        async () =>
          (await stage.ask(`names?addresses=${wallet.account.address}`)).items[0].name[0] === '@',
      );
      return token;
    },
  };
}

describe.each(DATABASES)('on %s', (kind) => {
  test('the keeper settles a cup page by page and opens its next rounds, and the index pages as the chain does', async () => {
    const stage = await start(kind, { SPONSOR_PLAYER_GAS: '1' });
    const { world, blokaz, call } = stage;
    // A second instance must not send anything twice.
    if (kind === 'PostgreSQL') await joinStage(stage.prepared, {});
    const tournamentId = await world.createTournament({
      entryFee: 0n,
      maxPlayers: 500,
      prizeShares: [5, 3, 1, 1],
      referee: world.accounts[0],
      reviewSeconds: HOUR,
    });
    await sdk.sponsorTournament(blokaz, world.wallet(0), { tournamentId, amount: 100n * USDC });
    await sdk.setWeekly(blokaz, world.wallet(0), { tournamentId, isWeekly: true });
    const players = crowdOf(110);
    await joinAll(world, tournamentId, players);
    await playAll(world, tournamentId, players.slice(60, 100), (index) => 1 + (index % 2));
    await playAll(world, tournamentId, players.slice(60, 70), () => 2, 2);
    await world.wait(2.5 * HOUR);
    const read = async (id = tournamentId) => (await sdk.getTournament(blokaz, id))!;
    await until(async () => (await read()).series?.nextId);
    const [cheat] = await sdk.getStandings(blokaz, tournamentId);
    await sdk.strikeScore(blokaz, world.wallet(0), {
      tournamentId,
      player: cheat!.player,
      reason: 'Why',
    });
    expect((await read()).pagesLeft).toBe(2);

    await world.wait(HOUR);
    await until(async () => (await read()).status === 'settled');
    await stage.caughtUp();
    expect(await stage.countSent()).toBe(3);
    const expected = await sdk.getStandings(blokaz, tournamentId);
    const { player } = expected[33]!;
    const pages = [];
    for (let cursor; cursor !== 0n; cursor = pages.at(-1).next)
      pages.push(
        await call(`tournaments/${tournamentId}`, { query: { cursor, limit: 7, player } }),
      );
    expect(pages.flatMap(({ standings }) => standings)).toMatchObject(expected);
    expect(pages[0]).toMatchObject({
      status: 'settled',
      own: expected[33],
      lastPaid: expected[3]!.score,
    });

    const season = await call(`tournaments/2/season`, { query: { player } });
    expect(season).toMatchObject({
      season: 1,
      rounds: [
        { id: 1n, isCounted: true },
        { id: 2n, isCounted: false },
      ],
    });
    const table = season.table as { player: string; points: number }[];
    expect(table[0]).toMatchObject({ place: 1, points: 25, rounds: 1 });
    expect(table.find((row) => row.player === player)!.points).toBe(1);

    // Three empty rounds in a row, and it rests.
    for (const id of [2n, 3n]) {
      await world.wait(WEEK);
      await until(async () => (await read(id)).series?.nextId);
    }
    await world.wait(WEEK);
    await sdk.sponsorTournament(blokaz, world.wallet(0), {
      tournamentId: await world.createTournament(),
      amount: 1n,
    });
    await world.wait(3 * HOUR);
    await until(async () => (await read(5n)).status === 'refunded');
    expect(await read(4n)).toMatchObject({ sponsorship: 0n, series: { nextId: 0n } });
  });

  test('a gate gives each Farcaster account or guest one address, for good', async () => {
    const stage = await start(kind);
    const { world, blokaz, call, relay, signIn, server } = stage;
    const organiser = await signIn(world.wallet(0));
    const open = async (body, token = organiser, creator = 0) => {
      const { signer } = await call('gates', { body, token });
      return {
        signer,
        id: await world.createTournament({ entryFee: 0n, inviteSigner: signer }, creator),
      };
    };
    const invite = (id: bigint, token: string) =>
      call(`tournaments/${id}/invite`, { body: {}, token });
    const [first, second, named, listed, stranger] = Array.from({ length: 5 }, world.guest);
    const tokens = [await stage.cast(1, first!), await stage.cast(1, second!)];
    const others = await Promise.all([named!, listed!, stranger!].map(signIn));
    const rename = (name: string, token) => call('me', { method: 'PUT', body: { name }, token });
    await rename('Ọlá Ade', others[0]);

    const casts = await open({ kind: 'farcaster' });
    const race = await Promise.allSettled(tokens.map((token) => invite(casts.id, token)));
    const won = race.findIndex(({ status }) => status === 'fulfilled');
    expect(race[1 - won]).toMatchObject({
      reason: { message: expect.stringContaining('another wallet') },
    });
    const { invite: signed } = await invite(casts.id, tokens[won]!);
    const join = (wallet) =>
      sdk.joinTournament(blokaz, wallet, { tournamentId: casts.id, invite: signed, relay });
    await expect(join(stranger)).rejects.toMatchObject({ code: 'BadInvite' });
    await join([first, second][won]);
    await call('me', { method: 'DELETE', token: tokens[won] });
    await expect(invite(casts.id, tokens[1 - won]!)).rejects.toThrow('another wallet');
    await expect(invite(casts.id, others[2]!)).rejects.toThrow('Open it in Farcaster');

    const guests = [
      ' @CASTER1',
      'ọlá  ade',
      listed!.account.address.toLowerCase(),
      'later',
      'No Body',
    ];
    expect(await call('guest-lists/check', { body: { guests } })).toEqual({
      chosen: ['ọlá ade'],
      unknown: ['later', 'no body'],
    });
    await expect(open({ kind: 'list', guests: ['No Body'] })).rejects.toThrow(
      'Nobody on this guest list',
    );
    const list = await open({ kind: 'list', guests });
    await rename('later', others[2]);
    await expect(invite(list.id, others[2]!)).rejects.toThrow('not on');
    for (const token of [tokens[1 - won]!, others[0]!, others[1]!]) await invite(list.id, token);
    const path = `gates/${list.signer}/guests`;
    await expect(call(path, { token: others[2] })).rejects.toMatchObject({ code: 'not-found' });
    await call(path, {
      method: 'PUT',
      body: { guests: [stranger!.account.address] },
      token: organiser,
    });
    await invite(list.id, others[2]!);
    await expect(
      call('gates', { body: { kind: 'list', guests: Array(5001).fill('a') }, token: organiser }),
    ).rejects.toThrow('at most 5000');

    // Another organiser cannot borrow a gate, and the label does not come back with the signer.
    const labelOf = async (id: bigint) => (
      await stage.caughtUp(),
      (await call(`tournaments/${id}/about`)).gate
    );
    const copy = await world.createTournament({ inviteSigner: casts.signer }, 1);
    expect([await labelOf(casts.id), await labelOf(list.id), await labelOf(copy)]).toEqual([
      'farcaster',
      'list',
      undefined,
    ]);
    for (const inviteSigner of [world.accounts[0]!, casts.signer]) {
      await sdk.replaceInviteSigner(blokaz, world.wallet(0), {
        tournamentId: casts.id,
        inviteSigner,
      });
      expect(await labelOf(casts.id)).toBeUndefined();
    }

    await call('gates', { body: { kind: 'farcaster' }, token: organiser });
    await server.db.update(gates).set({ createdAt: 0 });
    await pruneGates(server.db, server.index);
    expect([await server.db.$count(gates), await server.db.$count(admissions)]).toEqual([2, 5]);
  });

  test('only the organiser sets a page, whose logo the server writes itself, and junk sinks in the lobby', async () => {
    const stage = await start(kind);
    const { world, blokaz, call, signIn, url, hide } = stage;
    const real = await world.createTournament({ name: 'Friday Cup', entryFee: 0n }, 4);
    await sdk.sponsorTournament(blokaz, world.wallet(4), {
      tournamentId: real,
      amount: 500n * USDC,
    });
    const busy = await world.createTournament({ name: '100% fun', entryFee: 0n });
    await joinAll(world, busy, crowdOf(3));
    const copy = await world.createTournament({ name: 'Frlday cup' }, 2);
    await sdk.joinTournament(blokaz, world.wallet(2), { tournamentId: copy });
    const usdm = await world.createTournament({ name: 'Dust', token: world.addresses.USDm }, 3);
    await sdk.sponsorTournament(blokaz, world.wallet(3), {
      tournamentId: usdm,
      amount: parseEther('0.5'),
    });

    const token = await signIn(world.wallet(4));
    const pixels = Buffer.alloc(192 * 192 * 4, '<svg');
    const save = (body, as = token) =>
      call(`tournaments/${real}/about`, { method: 'PUT', body, token: as });
    await save({
      description: ' <b>Hi</b>\r\n\r\n\r\n\0\u202ethere 👨‍👩‍👧',
      link: 'Example.com/a',
      logo: pixels.toString('base64'),
    });
    await expect(save({}, await signIn(world.wallet(2)))).rejects.toMatchObject({
      code: 'not-yours',
    });
    for (const link of [
      'javascript:alert(1)',
      'https://blokaz.xyz@scam.example',
      'data:text/html,a.bc',
    ])
      await expect(save({ link })).rejects.toThrow('"link"');
    await expect(save({ logo: 'iVBORw0KGgo=' })).rejects.toThrow('192×192');
    await expect(save({ logo: 'A'.repeat(300_000) })).rejects.toMatchObject({ code: 'too-large' });
    const about = await call(`tournaments/${real}/about`);
    expect(about).toMatchObject({
      description: '<b>Hi</b>\n\nthere 👨‍👩‍👧',
      link: 'https://example.com/a',
    });
    const served = await fetch(`${url}/api/v1/tournaments/${real}/logo?version=${about.logo}`);
    expect(served.headers.get('Content-Type')).toBe('image/png');
    expect(PNG.sync.read(Buffer.from(await served.arrayBuffer())).data.equals(pixels)).toBe(true);

    const viewer = world.accounts[1]!;
    await call('me', { method: 'PUT', body: { name: 'Ada' }, token });
    await call('me/follows', {
      body: { address: world.accounts[2] },
      token: await signIn(world.wallet(1)),
    });
    for (const [creator, stake] of [
      [2, 0n],
      [4, 5n],
      [3, 1n],
    ] as const)
      await sdk.createDuel(blokaz, world.wallet(creator), {
        token: world.addresses.USDC,
        stake: stake * USDC,
        moveSeconds: 600 * creator,
        ...hide(1n),
      });
    await stage.caughtUp();
    async function ids(path: string, query) {
      const first = await call(path, { query: { ...query, limit: 2 } });
      const rest = first.next
        ? await call(path, { query: { ...query, cursor: first.next } })
        : { items: [] };
      return [...first.items, ...rest.items].map(({ id }) => id);
    }
    const lobby = (query) => ids('tournaments', { phase: 'running', sort: 'prize', ...query });
    expect(await lobby({})).toEqual([real, copy, busy, usdm]);
    expect(await lobby({ sort: 'players' })).toEqual([busy, copy, real, usdm]);
    expect(await lobby({ sort: 'newest' })).toEqual([copy, busy, real, usdm]);
    expect(await lobby({ viewer })).toEqual([copy, real, busy, usdm]);
    for (const [search, found] of Object.entries({
      ' FRIDAY  c': [real, copy],
      '@ada': [real],
      '%': [],
      '#4': [usdm],
    }))
      expect(await lobby({ search })).toEqual(found);
    const duels = (query) => ids('duels', { list: 'open', sort: 'stake', ...query });
    expect([
      await duels({}),
      await duels({ viewer }),
      await duels({ sort: 'clock' }),
      await duels({ search: 'ada' }),
    ]).toEqual([[2n, 3n, 1n], [1n, 2n, 3n], [1n, 3n, 2n], [2n]]);

    await call('me', { method: 'DELETE', token });
    expect(await call(`tournaments/${real}/about`)).toEqual({
      description: '',
      link: '',
      sponsors: '',
    });
  });
});
