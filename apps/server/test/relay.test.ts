// What the relay takes and refuses, one request at a time.
import * as sdk from '@blokaz/sdk';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { encodeFunctionData, erc20Abi, parseEther, stringify } from 'viem';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DATABASES, USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { fundSponsor, SPONSOR, SPONSOR_KEY } from '../../../packages/sdk/test/server.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { gameCall, startCall, startStage, until } from './stage.ts';

const DAY = 24 * HOUR;
const codeOf = async (asking) => (await asking).error?.code;

describe.each(DATABASES)('on %s', (kind) => {
  test('a request sent many times, together and later, is one transaction', async () => {
    const { sign, post, countSent, isPlaying, settled, balance, lines } = await startStage(kind);
    const call = await sign();
    const answers = await Promise.all(Array.from({ length: 8 }, () => post(call)));
    const { spentToday } = await settled();
    answers.push(await post(call));

    const { hash } = answers[0];
    expect(answers).toEqual(Array(9).fill(expect.objectContaining({ status: 202, hash })));
    expect([await isPlaying(call.from), await countSent()]).toEqual([true, 1]);
    expect(BigInt(spentToday)).toBe(parseEther('1000') - (await balance()));
    expect(lines.map((line) => JSON.parse(line).msg)).toContain('Settled a request');
    expect(lines.join().toLowerCase()).not.toContain(SPONSOR_KEY.slice(2));
  });

  test('bad input gets a 4xx with a code and a sentence, and costs no gas', async () => {
    const { world, sign, ask, post, countSent, blokaz } = await startStage(kind);
    const good = await sign();
    const now = await sdk.getChainTime(blokaz);
    const posting = async (change) => post(await sign(undefined, change));
    const start = startCall(world);
    const transfer = encodeFunctionData({
      abi: erc20Abi,
      functionName: 'transfer',
      args: [good.from, 0n],
    });
    const cases = [
      [ask('relay', '{"chainId":'), 400, 'bad-json', /not JSON/],
      [ask('relay', ''), 400, 'bad-json', /not JSON/],
      [ask('relay', 'null'), 400, 'bad-request', /must be an object/],
      [ask('relay', {}), 400, 'bad-request', /"chainId" is missing/],
      [ask('relay', { chainId: 31_337 }), 400, 'bad-request', /"call" or "link"/],
      [post({ ...good, from: 'me' }), 400, 'bad-request', /"call.from" must be an address/],
      [post({ ...good, gas: -1 }), 400, 'bad-request', /"call.gas" must be a whole number/],
      [post({ ...good, deadline: 2n ** 48n }), 400, 'bad-request', /too large/],
      [post({ ...good, data: '0x123' }), 400, 'bad-request', /"call.data" must be bytes/],
      [post({ ...good, data: `0x${'00'.repeat(20_000)}` }), 413, 'too-large', /32768 bytes/],
      [ask('relay', { chainId: 42_220, call: good }), 400, 'wrong-chain', /31337, not 42220/],
      [posting({ chainId: 42_220 }), 400, 'bad-signature', /did not sign/],
      [post({ ...good, from: world.accounts[1] }), 400, 'bad-signature', /did not sign/],
      [post({ ...good, signature: '0x' }), 400, 'bad-signature', /did not sign/],
      [posting({ deadline: now - 1 }), 400, 'expired', /expired/],
      [posting({ deadline: now + HOUR }), 400, 'bad-deadline', /five minutes/],
      [posting({ nonce: 1n }), 409, 'nonce-taken', /the next is 0/],
      [posting({ value: 1n }), 403, 'not-listed', /no CELO/],
      [posting({ gas: 1_000_001n }), 403, 'too-much-gas', /at most 1000000/],
      [posting({ to: world.addresses.USDC, data: transfer }), 403, 'not-listed', /contract/],
      [posting({ data: transfer }), 403, 'not-listed', /not a call/],
      [posting({ data: `${start}00` }), 403, 'not-listed', /not a call/],
      [posting({ data: gameCall('pause') }), 403, 'not-listed', /pause\(\)/],
      [
        posting({ data: gameCall('multicall', [start, gameCall('pause')]) }),
        403,
        'not-listed',
        /pause/,
      ],
      [
        posting({ data: gameCall('multicall', [gameCall('multicall', [start])]) }),
        ...[403, 'not-listed', /multicall\(\)/],
      ],
      [posting({ data: gameCall('abandonGame', 7n) }), 422, 'would-revert', /already closed/],
      [posting({ gas: 30_000n }), 422, 'would-revert', /would fail/],
      [ask('sponsor?player=me'), 400, 'bad-request', /"player" must be an address/],
      [ask('relay'), 404, 'not-found', /no such route for GET/],
    ] as const;
    for (const [asking, status, code, words] of cases)
      expect(await asking).toEqual({
        status,
        error: {
          code,
          reason: expect.stringMatching(`^${code}`),
          params: expect.any(Object),
          message: expect.stringMatching(words),
        },
      });
    expect(await countSent()).toBe(0);
  });

  test('a multicall of listed calls is paid for, and hexadecimal may be in any case', async () => {
    const { world, sign, post, ask, blokaz, settled } = await startStage(kind);
    const starts = [startCall(world), gameCall('abandonGame', 1n)];
    const call = await sign(undefined, { data: gameCall('multicall', starts), gas: 400_000n });
    const loud = stringify({ chainId: '31337', call }).replace(
      /0x([\da-f]+)/gi,
      (_all, digits) => `0x${digits.toUpperCase()}`,
    );
    const { hash } = await ask('relay', loud);
    expect(await post(call)).toMatchObject({ status: 202, hash });
    await settled();
    expect(await sdk.getGame(blokaz, 1n)).toMatchObject({ player: call.from, status: 'abandoned' });
  });

  test('of two requests with one nonce, only the first is sent', async () => {
    const { world, sign, post, settled, countSent } = await startStage(kind);
    const guest = world.guest();
    await world.client.setAutomine(false);
    expect((await post(await sign(guest))).status).toBe(202);
    expect(await codeOf(post(await sign(guest)))).toBe('nonce-taken');
    await world.client.mine({ blocks: 1 });
    await settled();
    expect(await countSent()).toBe(1);
  });

  test('requests that pass simulation and then revert count against their sender, for a day', async () => {
    const { world, sign, post, settled, blokaz } = await startStage(kind);
    const guest = world.guest();
    const owner = (functionName) =>
      world.client.request({
        method: 'eth_sendTransaction',
        params: [
          {
            from: world.accounts[0],
            to: world.addresses.BlokzGame,
            data: gameCall(functionName),
            gas: '0x30000',
            maxPriorityFeePerGas: '0x174876e800',
            maxFeePerGas: '0x274876e800',
          },
        ],
      } as never);
    await world.client.setAutomine(false);
    for (let reverts = 0; reverts < 5; reverts++) {
      const call = await sign(guest);
      expect((await post(call)).status).toBe(202);
      // The pause pays more, and so comes first in the block.
      await owner('pause');
      await world.client.mine({ blocks: 1 });
      await settled();
      expect(await post(call)).toMatchObject({ status: 422, error: { code: 'reverted' } });
      await owner('unpause');
      await world.client.mine({ blocks: 1 });
    }
    const midnight = (Math.floor((await sdk.getChainTime(blokaz)) / DAY) + 1) * DAY;
    expect(await post(await sign(guest))).toMatchObject({
      status: 429,
      error: { code: 'reverts', until: midnight },
    });
    expect((await post(await sign())).status).toBe(202);
    await world.wait(DAY);
    expect((await post(await sign(guest))).status).toBe(202);
  });

  test('a key’s games count against its player’s quota', async () => {
    const stage = await startStage(kind, { SPONSOR_PLAYER_GAS: '800 000' });
    const { world, blokaz, relay, settled } = stage;
    const wallet = world.wallet(1);
    const keys = [world.guest(), world.guest(), world.guest()];
    const player = wallet.account.address;
    const grant = {
      scope: sdk.playKeyScope(world.addresses.BlokzGame, 0n),
      expiry: (await sdk.getChainTime(blokaz)) + HOUR,
      value: 0n,
    };
    const ends: string[] = [];
    for (const key of [...keys, ...keys]) {
      await sdk.authorizePlayKey(blokaz, wallet, { ...grant, key: key.account.address });
      const starting = sdk.startGame(blokaz, key, { seed: world.nextSeed(), player, relay });
      ends.push(await starting.then(() => 'started').catch(({ code }) => code));
      await settled();
    }
    expect(ends.join()).toMatch(/^(started,){2,3}(quota,?)+$/);
    expect((await sdk.getSponsorTerms(blokaz, { player })).refusal!.code).toBe('quota');
  });

  test('an IP address has a quota, which an IPv6 subscriber’s addresses share', async () => {
    const { sign, post, settled } = await startStage(kind, { SPONSOR_IP_GAS: '500000' });
    for (const [first, same, other] of [
      ['203.0.113.1', '9.9.9.9, ::ffff:203.0.113.1', '203.0.113.2:4000'],
      ['2001:db8:0:1::1', '[2001:db8:0:1:ffff::2]:443', '2001:db8:0:2::1'],
    ]) {
      expect((await post(await sign(), first)).status).toBe(202);
      await settled();
      expect(await codeOf(post(await sign(), same))).toBe('quota');
      expect((await post(await sign(), other)).status).toBe(202);
    }
  });

  test('the sponsor says when it has no funds, and when fees are too high', async () => {
    const { world, sign, post, ask } = await startStage(kind, { SPONSOR_MAX_GWEI: '100' });
    await fundSponsor(world, '0.01');
    expect(await post(await sign())).toMatchObject({ status: 503, error: { code: 'unfunded' } });
    expect((await ask('health')).sponsor.refusal.code).toBe('unfunded');
    await fundSponsor(world);
    await world.client.setNextBlockBaseFeePerGas({ baseFeePerGas: 200n * 10n ** 9n });
    await world.client.mine({ blocks: 1 });
    expect(await codeOf(post(await sign()))).toBe('fees-high');
  });

  test('a guest is linked to its parent at the sponsor’s cost, once', async () => {
    const { world, blokaz, ask, countSent } = await startStage(kind);
    const guest = world.guest();
    const parent = world.guest();
    const terms = {
      guest: guest.account.address,
      parent: parent.account.address,
      deadline: (await sdk.getChainTime(blokaz)) + 300,
    };
    const link = {
      ...terms,
      naming: await sdk.signParentNaming(blokaz, guest, terms),
      acceptance: await sdk.signGuestAcceptance(blokaz, parent, terms),
    };
    await expect(sdk.relayParent(blokaz, { ...link, acceptance: link.naming })).rejects.toThrow(
      'has not accepted',
    );
    const sponsored = { ...terms, parent: SPONSOR };
    const naming = await sdk.signParentNaming(blokaz, guest, sponsored);
    const refused = [
      { ...sponsored, naming, acceptance: '0x' },
      { ...link, naming: `0x${'ab'.repeat(7000)}` },
    ].map(async (bad) => (await ask('relay', { chainId: 31_337, link: bad })).error.code);
    expect(await Promise.all(refused)).toEqual(['not-listed', 'bad-request']);
    await sdk.relayParent(blokaz, link);
    expect((await ask('relay', { chainId: 31_337, link })).status).toBe(202);
    expect([await sdk.getParent(blokaz, terms.guest), await countSent()]).toEqual([
      terms.parent,
      1,
    ]);
  });
});

test('a forwarded address is believed only from a trusted proxy', async () => {
  const stage = await startStage(USUAL_DATABASE, { TRUSTED_PROXIES: '', SPONSOR_IP_GAS: '500000' });
  const { sign, post, settled } = stage;
  expect((await post(await sign(), '203.0.113.1')).status).toBe(202);
  await settled();
  expect(await codeOf(post(await sign(), '203.0.113.2'))).toBe('quota');
});

test('requests past the rate limit are refused, with the time to come back', async () => {
  const { url, ask } = await startStage(USUAL_DATABASE, { RATE_LIMIT: '2' });
  const from = (ip) => ask('games', undefined, { 'X-Forwarded-For': ip });
  expect([await from('10.0.0.1'), await from('10.0.0.1'), await from('10.0.0.1')]).toMatchObject([
    { status: 200 },
    { status: 200 },
    { status: 429, error: { code: 'rate-limit', until: expect.any(Number) } },
  ]);
  expect(await ask('health', undefined, { 'X-Forwarded-For': '10.0.0.1' })).toMatchObject({
    status: 200,
    isUp: true,
    chainId: 31_337,
  });
  const other = await fetch(`${url}/api/v1/health`, { headers: { Origin: 'https://blokaz.xyz' } });
  expect([other.status, other.headers.get('Access-Control-Allow-Origin')]).toEqual([200, '*']);
});

test('a Farcaster account has its own quota, and a token for another site does not', async () => {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] });
  const issuer = createServer((_request, response) => response.end(keys)).listen(0, '127.0.0.1');
  onTestFinished(() => issuer.close().closeAllConnections());
  await once(issuer, 'listening');
  const origin = `http://127.0.0.1:${(issuer.address() as AddressInfo).port}`;
  const signIn = async (domain: string) => {
    const claims = { sub: '7', iss: origin, aud: domain };
    const jwt = new SignJWT(claims).setProtectedHeader({ alg: 'RS256' }).setExpirationTime('1h');
    return { Authorization: `Bearer ${await jwt.sign(privateKey)}` };
  };
  const { sign, post } = await startStage(USUAL_DATABASE, {
    QUICK_AUTH_URL: origin,
    SPONSOR_PLAYER_GAS: '200000',
  });
  const call = await sign();
  for (const headers of [{}, await signIn('other.example'), { Authorization: 'Bearer junk' }])
    expect(await codeOf(post(call, undefined, headers))).toBe('quota');
  expect((await post(call, undefined, await signIn('blokaz.xyz'))).status).toBe(202);
});

test('with no key the server says that it has no sponsor, and with no chain that it is down', async () => {
  const { world, sign, post, ask, blokaz } = await startStage(USUAL_DATABASE, { SPONSOR_KEY: '' });
  expect(await post(await sign())).toMatchObject({ status: 503, error: { code: 'no-sponsor' } });
  const { refusal } = await sdk.getSponsorTerms(blokaz, { player: world.accounts[1]! });
  expect(refusal!.code).toBe('no-sponsor');
  expect(await ask('health')).toMatchObject({
    status: 200,
    sponsor: { refusal: { code: 'no-sponsor' } },
  });

  const other = await startStage(USUAL_DATABASE);
  const call = await other.sign();
  await other.world.stop();
  expect(await other.post(call)).toMatchObject({ status: 503, error: { code: 'chain-down' } });
  await until(async () => (await other.ask('health')).status === 503);
});
