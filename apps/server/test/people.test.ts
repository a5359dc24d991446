import { startFarcaster } from '@blokaz/local-chain/farcaster';
import { generateName } from '@blokaz/look';
import * as sdk from '@blokaz/sdk';
import { toHex, type Address } from 'viem';
import { signTypedData } from 'viem/actions';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { casters } from '../src/db/schema/people.ts';
import { refreshCasters } from '../src/features/people/casters.ts';
import { findFollowers, findFriends } from '../src/features/people/friends.ts';
import { createLog, readSettings } from '../src/index.ts';
import { startStage, until } from './stage.ts';

const outcome = (asking: Promise<unknown>) =>
  asking.then(
    () => 'ok',
    ({ code }) => code,
  );

/** A wallet contract that takes its owner's signatures, by ERC-1271: `ecrecover(hash, v, r, s) == owner`. */
const smartWalletOf = (owner: Address) =>
  `0x6004355f5260a43560f81c602052604060646040376020608060805f60015afa5060805173${owner.slice(2)}14631626ba7e0260e01b5f5260205ff3` as const;

async function start(kind: string) {
  const farcaster = await startFarcaster();
  onTestFinished(farcaster.stop);
  const stage = await startStage(kind, farcaster.env);
  const { world, blokaz, server, ask } = stage;
  const as = (token: string) => ({
    rename: (name: string) =>
      sdk.askServer<{ name: string }>(blokaz, 'me', { method: 'PUT', body: { name }, token }),
    declare: () => sdk.askServer(blokaz, 'me', { method: 'PUT', body: { isProgram: true }, token }),
    follow: (address: Address) => sdk.askServer(blokaz, 'me/follows', { body: { address }, token }),
    unfollow: (address: Address) =>
      sdk.askServer(blokaz, `me/follows/${address}`, { method: 'DELETE', token }),
    download: () => sdk.askServer(blokaz, 'me/data', { token }),
    remove: () => sdk.askServer(blokaz, 'me', { method: 'DELETE', token }),
  });
  return {
    ...stage,
    farcaster,
    as,
    enter: async (wallet: sdk.Wallet) => as(await stage.signIn(wallet)),
    /** Signs in the local player with this number through their Farcaster account, and waits for its copy. */
    async cast(fid: number, wallet?: sdk.Wallet) {
      const farcasterToken = await farcaster.issueToken(fid);
      const { token } = await sdk.signIn(blokaz, wallet, {
        player: world.accounts[fid],
        farcasterToken,
      });
      await until(async () =>
        (await server.db.select().from(casters)).every(
          ({ dueAt }) => dueAt > Date.now() / 1000 + 3600,
        ),
      );
      return as(token);
    },
    async refresh() {
      await server.db.update(casters).set({ dueAt: 0 });
      await refreshCasters({
        db: server.db,
        settings: readSettings(farcaster.env),
        log: createLog('silent'),
      } as never);
    },
    nameOf: async (address: Address) => (await ask(`names?addresses=${address}`)).items[0].name,
    search: async (name: string) =>
      (await ask(`players?${new URLSearchParams({ name })}`)).items.map((found) => found.name),
  };
}

test('a local chain’s server never falls back on Farcaster’s own hosts', () => {
  expect(readSettings({ NETWORK: ' Local' })).toMatchObject({
    hubUrl: undefined,
    quickAuth: { origin: undefined },
  });
  expect(readSettings({ FARCASTER_HUB_URL: ' https://hub.example/v1/ ' }).hubUrl).toBe(
    'https://hub.example',
  );
  expect(() => readSettings({ FARCASTER_HUB_URL: 'hub' })).toThrow('FARCASTER_HUB_URL');
});

describe.each(DATABASES)('on %s', (kind) => {
  test('a session takes a fresh message for this deployment, signed by the player or a live key', async () => {
    const { world, blokaz, ask, as, farcaster } = await start(kind);
    const wallet = world.wallet(1);
    const player = world.accounts[1]!;
    const now = Math.floor(Date.now() / 1000);
    async function sign(signer: sdk.Wallet, change = {}) {
      const terms = {
        player,
        issuedAt: now,
        nonce: toHex(world.nextSeed().slice(-16)),
        chainId: 31_337,
        game: world.addresses.BlokzGame,
        ...change,
      };
      const signature = await signTypedData(signer, sdk.describeSignIn(terms, terms));
      return { player: terms.player, signed: { ...terms, signature } };
    }
    const post = async (body: object) => (await ask('sessions', body)).error?.code ?? 'ok';

    const good = await sign(wallet);
    expect([await post(good), await post(good)]).toEqual(['ok', 'nonce-taken']);
    for (const change of [
      { chainId: 1 },
      { game: world.addresses.BlokzDuel },
      { player: world.accounts[2] },
    ])
      expect(await post(await sign(wallet, change))).toBe('bad-signature');
    for (const issuedAt of [now - 700, now + 3600])
      expect(await post(await sign(wallet, { issuedAt }))).toBe('expired');
    expect(await post({ player })).toBe('bad-request');
    expect(await outcome(as('junk').rename('Ada'))).toBe('signed-out');

    const smart = world.guest().account.address;
    await world.client.setCode({ address: smart, bytecode: smartWalletOf(player) });
    expect(await post(await sign(wallet, { player: smart }))).toBe('ok');
    expect(await post(await sign(world.wallet(2), { player: smart }))).toBe('bad-signature');

    const key = world.guest();
    const profileKey = world.guest();
    expect(await outcome(sdk.signIn(blokaz, key, { player }))).toBe('bad-signature');
    const grant = { expiry: (await sdk.getChainTime(blokaz)) + 1000, value: 0n };
    const scope = sdk.playKeyScope(world.addresses.BlokzGame, 0n);
    await sdk.authorizePlayKey(blokaz, wallet, { ...grant, key: key.account.address, scope });
    const session = await sdk.signIn(blokaz, key, { player });
    expect(session.expiresAt - Date.now() / 1000).toBeLessThanOrEqual(3600);
    const limited = as(session.token);
    const farcasterToken = await farcaster.issueToken(2);
    const tries = [
      limited.rename('Ada'),
      limited.download(),
      limited.remove(),
      sdk.signIn(blokaz, key, { player, farcasterToken }),
    ];
    expect(await Promise.all(tries.map(outcome))).toEqual([
      'ok',
      'needs-wallet',
      'needs-wallet',
      'needs-wallet',
    ]);
    await sdk.revokePlayKey(blokaz, wallet, { key: key.account.address });
    expect(await outcome(sdk.signIn(blokaz, key, { player }))).toBe('bad-signature');

    // Deleting does not make a used message good again.
    await sdk.authorizePlayKey(blokaz, wallet, {
      ...grant,
      key: profileKey.account.address,
      scope: sdk.PROFILE_SCOPE,
    });
    await as((await sdk.signIn(blokaz, profileKey, { player })).token).remove();
    expect([await outcome(limited.rename('Ada')), await post(good)]).toEqual([
      'signed-out',
      'nonce-taken',
    ]);
    await world.wait(2000);
    expect(await outcome(sdk.signIn(blokaz, profileKey, { player }))).toBe('bad-signature');
  });

  test('Farcaster’s names and follows are read from the hub, and kept up with it', async () => {
    const { world, blokaz, server, farcaster, cast, refresh, nameOf, search, ask } =
      await start(kind);
    const [, one, two, three, four] = world.accounts as Address[];
    const { hub, issueToken } = farcaster;
    const tryToken = async (player: Address, token: Promise<string> | string) =>
      outcome(sdk.signIn(blokaz, undefined, { player, farcasterToken: await token }));
    const forged = (await issueToken(2)).replace(
      /\.[^.]+\./,
      `.${(await issueToken(1)).split('.')[1]}.`,
    );
    for (const token of [
      'junk',
      forged,
      issueToken(1, { domain: 'other.example' }),
      issueToken(1, { expiresAt: 1 }),
    ])
      expect(await tryToken(one!, token)).toBe('bad-signature');
    expect([await tryToken(two!, issueToken(1)), await tryToken(four!, issueToken(4))]).toEqual([
      'needs-wallet',
      'needs-wallet',
    ]);

    hub.pageSize = 2;
    hub.casters[0]!.follows = [50, 51, 2, 52, 4];
    const first = await cast(1);
    expect(await findFriends(server.db, one!)).toEqual([]);
    await cast(2);
    await cast(3);
    await cast(4, world.wallet(4));
    expect((await findFriends(server.db, one!)).sort()).toEqual([two, four].sort());
    expect((await findFollowers(server.db, three!)).sort()).toEqual([two, four].sort());
    expect(await ask(`players/${two}?viewer=${one}`)).toMatchObject({
      name: '@caster2',
      picture: hub.casters[1]!.picture,
      followed: 'farcaster',
    });
    expect(await search(' @CASTER3 ')).toEqual(['@caster3']);
    await expect(first.rename('Ada')).rejects.toThrow('Farcaster username');

    // A username changes hands, a follow ends, and a wallet is no longer verified.
    Object.assign(hub.casters[0]!, {
      username: 'caster2',
      follows: [4],
      picture: 'javascript:alert(1)',
    });
    Object.assign(hub.casters[1]!, { username: 'second' });
    Object.assign(hub.casters[2]!, { wallets: [] });
    hub.failure = 429;
    await refresh();
    expect([await nameOf(one!), await tryToken(one!, issueToken(1))]).toEqual([
      '@caster1',
      'farcaster-down',
    ]);
    hub.failure = undefined;
    await refresh();
    expect(
      (await ask(`names?addresses=${[one, two, three, four]}`)).items.map(({ name, picture }) => [
        name,
        Boolean(picture),
      ]),
    ).toEqual([
      ['@caster2', false],
      ['@second', true],
      [generateName(three!), false],
      ['@caster4', true],
    ]);
    expect(await findFriends(server.db, one!)).toEqual([four]);

    expect(await first.download()).toMatchObject({
      profile: { username: 'caster2', farcasterFollows: [4] },
    });
    await first.remove();
    expect([await nameOf(one!), await findFollowers(server.db, four!)]).toEqual([
      generateName(one!),
      [],
    ]);
    expect((await server.db.select().from(casters)).map(({ fid }) => fid).sort()).toEqual([2, 4]);
  });

  test('a name can be in any script, and cannot pass for another', async () => {
    const { world, enter, cast, search, nameOf } = await start(kind);
    const guest = world.guest();
    const other = await enter(world.guest());
    const own = await enter(guest);
    await cast(1);

    for (const name of [
      '東京タワー',
      'नमस्ते',
      'محمد علي',
      'Nguyễn Văn',
      '김민준',
      'น้ำผึ้ง',
      'Ọlá',
      "O'Neil",
      'Νίκος',
      'Нина',
    ]) {
      expect((await own.rename(name)).name).toBe(name);
      expect(await search(name.toUpperCase())).toEqual([name]);
    }
    for (const [name, ...copies] of [
      ['Нина', 'НИНА', 'нина'],
      ['Pace', 'pace', 'Расе', 'РАСЕ', 'Ｐａｃｅ', '𝐏𝐚𝐜𝐞', 'P a.c-e', 'Pacé', '@Pace'],
      ['Milo', 'MiIo', 'Mi1o', 'rnilo', 'Mil0', 'MILO'],
    ]) {
      await own.rename(name!);
      for (const copy of copies)
        expect([copy, await outcome(other.rename(copy))]).toEqual([copy, 'name-taken']);
    }
    for (const [why, ...names] of [
      ['looks like it', 'Caster1', '@casterl'],
      ['invisible', 'Ad\u200da', '\u202eadA', 'Ada\u3164', 'Ad\0a', 'Ada\ufe0f', 'Ad\ud800'],
      ['2 to 20', 'A', '@', 'A'.repeat(21)],
      ['only letters', '<b>Ada', '=Ada', 'Ada 🏆', 'a@b', 'Ada%'],
      ['needs a letter', '1234', '--'],
      ['an accent', `Ad${'\u0351'.repeat(5)}`, '\u0351Ada'],
      ['mix alphabets', 'Аda'],
      ['gives out', generateName(world.accounts[2]!), 'lucky_otter_24l7'],
      ['mistaken', 'YOU', 'BIokaz team', '0x70997970'],
    ])
      for (const name of names) await expect(other.rename(name), name).rejects.toThrow(why);

    expect((await other.rename('  @Ada \t Bell ')).name).toBe('Ada Bell');
    const race = await Promise.all([own, other].map((each) => outcome(each.rename('Twin'))));
    expect(race.sort()).toEqual(['name-taken', 'ok']);
    expect([await search('tw'), await search('%'), await search("'; --")]).toEqual([
      ['Twin'],
      [],
      [],
    ]);
    await own.rename(' ');
    const generated = generateName(guest.account.address);
    expect([
      await nameOf(guest.account.address),
      await search(` @${generated.toLowerCase()}`),
    ]).toEqual([generated, [generated]]);
    expect(await search(generated.slice(0, -5).toLowerCase())).toEqual([generated]);
  });

  test('a wallet and its guest share a name, friends and a record, and deleting leaves only the chain’s', async () => {
    const { world, blokaz, server, enter, ask, nameOf, search } = await start(kind);
    const guestWallet = world.guest();
    const parent = world.accounts[1]!;
    const friend = world.accounts[2]!;
    const guest = guestWallet.account.address;
    const asGuest = await enter(guestWallet);
    const asParent = await enter(world.wallet(1));
    const asFriend = await enter(world.wallet(2));
    await asGuest.rename('Ada');
    await asGuest.follow(friend);
    await Promise.all([asFriend.follow(guest), asFriend.follow(guest), asFriend.declare()]);
    await expect(asFriend.follow(friend)).rejects.toThrow('yourself');
    expect(await outcome(asParent.rename('Ada'))).toBe('name-taken');

    const played = await world.recordGame(1, 12);
    const stranger = await world.recordGame(3, 3);
    const terms = { guest, parent, deadline: (await sdk.getChainTime(blokaz)) + 200 };
    const naming = await sdk.signParentNaming(blokaz, guestWallet, terms);
    const acceptance = await sdk.signGuestAcceptance(blokaz, world.wallet(1), terms);
    await sdk.relayParent(blokaz, { ...terms, naming, acceptance });
    await until(async () => (await nameOf(parent)) === 'Ada');
    await asGuest.rename('Eve');
    await asParent.rename('Ada');
    await expect(asGuest.rename('Eve')).rejects.toThrow('wallet');
    expect(await outcome(asGuest.remove())).toBe('needs-wallet');
    expect([await nameOf(guest), await search('ada')]).toEqual(['Ada', ['Ada']]);
    // Someone who has a score can be found without ever having signed in.
    expect([stranger.score > 0, await search(generateName(world.accounts[3]!))]).toEqual([
      true,
      [generateName(world.accounts[3]!)],
    ]);

    expect(await findFriends(server.db, friend)).toEqual([parent, guest]);
    expect(await findFollowers(server.db, parent)).toEqual([friend]);
    expect((await ask(`players/${parent}/friends`)).items).toMatchObject([
      { address: friend, isProgram: true, followed: 'here' },
    ]);
    const best = { score: played.score, gameId: String(played.gameId) };
    const record = { best, weeks: [best], games: [{ id: best.gameId }], trophyCount: 0, streak: 0 };
    expect(await ask(`players/${guest.toLowerCase()}?viewer=${friend}`)).toMatchObject({
      ...record,
      name: 'Ada',
      owner: parent,
      followed: 'here',
    });
    await asFriend.unfollow(parent);
    expect(await findFriends(server.db, friend)).toEqual([]);

    await asParent.follow(friend);
    expect(await asParent.download()).toMatchObject({
      version: 1,
      profile: { name: 'Ada' },
      follows: [friend],
    });
    await asParent.remove();
    expect(await ask(`players/${parent}`)).toMatchObject({ ...record, name: generateName(parent) });
    expect(await findFollowers(server.db, friend)).toEqual([]);
    expect((await asFriend.rename('Ada')).name).toBe('Ada');

    expect((await ask(`names?addresses=${Array(101).fill(parent)}`)).error.message).toContain(
      'at most 100',
    );
    expect((await ask('players/ada')).error.message).toContain('must be an address');
  });
});
