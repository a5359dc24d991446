// A server in the test's own process, and players who talk to it over HTTP.
import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { encodeFunctionData, erc20Abi, stringify, zeroAddress, type Address } from 'viem';
import {
  getBalance,
  getBlockNumber,
  getTransactionCount,
  readContract,
  writeContract,
} from 'viem/actions';
import { onTestFinished, vi } from 'vitest';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { fundSponsor, settingsFor, SPONSOR } from '../../../packages/sdk/test/server.ts';
import { DIST, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { connectChain, createLog, readSettings, startServer, type Server } from '../src/index.ts';

export const USDC = 1_000_000n;

export const until = <T>(check: () => T) => vi.waitUntil(check, { timeout: 60_000, interval: 50 });

/** Waits until these indexes are level with the chain, to which a keeper may add blocks meanwhile. */
export const untilLevel = ({ client }: World, ...indexes: Server['index'][]) =>
  until(async () => {
    const head = await getBlockNumber(client, { cacheTime: 0 });
    return indexes.every((index) => index.status().block === head);
  });

/** A chain with a funded sponsor, and an empty database. Both go when the test ends. */
export async function prepare(kind: string) {
  const [world, database] = await Promise.all([startWorld(), createDatabase(kind)]);
  onTestFinished(async () => void (await Promise.all([world.stop(), database.drop()])));
  await fundSponsor(world);
  return { world, database };
}

/** What a test does as a player of the server at this address. */
export function playersOf(world: World, url: string) {
  const blokaz = { ...world.blokaz, server: { url } };
  const forwarder = sdk.getForwarder(blokaz);

  async function ask(path: string, body?: unknown, headers = {}) {
    const text = typeof body === 'string' ? body : body ? stringify(body) : undefined;
    const method = text === undefined ? 'GET' : 'POST';
    const response = await fetch(`${url}/api/v1/${path}`, { method, body: text, headers });
    return { status: response.status, ...(await response.json()) };
  }

  /** Signs a call, by default a ranked start, with whatever `change` says instead. */
  async function sign(signer: sdk.Wallet = world.guest(), { chainId = 31_337, ...change } = {}) {
    const from = signer.account.address;
    const [nonce, now] = await Promise.all([
      readContract(world.client, {
        address: await forwarder,
        abi: sdk.forwarderAbi,
        functionName: 'nonces',
        args: [from],
      }),
      sdk.getChainTime(blokaz),
    ]);
    const message = {
      from,
      to: world.addresses.BlokzGame,
      value: 0n,
      gas: 250_000n,
      nonce,
      deadline: now + 300,
      data: startCall(world),
      ...change,
    };
    const typed = sdk.describeSignedCall(message, { chainId, forwarder: await forwarder });
    return { ...message, signature: await signer.account.signTypedData!(typed) };
  }

  return {
    blokaz,
    relay: sdk.relayToSponsor(blokaz),
    ask,
    sign,
    /** A session's token, for `askServer`. */
    signIn: async (wallet: sdk.Wallet) => (await sdk.signIn(blokaz, wallet)).token,
    post: (call: object, ip = '127.0.0.1', headers = {}) =>
      ask('relay', { chainId: 31_337, call }, { 'X-Forwarded-For': ip, ...headers }),
    /** How many of the sponsor's transactions are mined. */
    countSent: () => getTransactionCount(world.client, { address: SPONSOR }),
    balance: () => getBalance(world.client, { address: SPONSOR }),
    /** The sponsor's figures, once nothing is on its way. */
    settled: () =>
      until(async () => {
        const { sponsor } = await ask('health');
        return sponsor.held === '0' && sponsor;
      }),
    isPlaying: async (player: Address) => (await sdk.getActiveGame(blokaz, player)) !== 0n,

    /** A key with this much USDC, and no CELO. */
    async holder(amount: bigint) {
      const wallet = world.guest();
      await writeContract(world.wallet(4), {
        address: world.addresses.USDC,
        abi: erc20Abi,
        functionName: 'transfer',
        args: [wallet.account.address, amount],
      });
      await until(() => world.usdcOf(wallet.account.address));
      return wallet;
    },
    hide: (luck: bigint) => ({
      fleet: randomFleet(new DeterministicRNG(luck)),
      secret: world.nextSeed(),
    }),
  };
}

export const gameCall = (functionName, ...args) =>
  encodeFunctionData({ abi: sdk.gameAbi, functionName, args } as never);

export const startCall = (world: World) => gameCall('startGame', world.nextSeed(), zeroAddress, 0n);

export async function startStage(kind: string, env: Record<string, string> = {}) {
  return joinStage(await prepare(kind), env);
}

/** Starts a server on a chain and a database that may have had one before, or have one now. */
export async function joinStage(
  { world, database }: Awaited<ReturnType<typeof prepare>>,
  env: Record<string, string>,
) {
  const all = { ...settingsFor(world), ...database.env, ...env };
  const settings = readSettings(all);
  const lines = [] as string[];
  const { client, addresses } = connectChain(all);
  // The sponsor counts its rests in blocks.
  Object.assign(client, { chain: { ...client.chain, blockTime: 200 } });
  const server = await startServer({
    blokaz: { client, addresses },
    settings,
    dist: DIST,
    data: database.data,
    log: createLog('trace', { write: (line) => void lines.push(line) }),
  });
  const http = createServer(getRequestListener(server.routes.fetch)).listen(0, '127.0.0.1');
  onTestFinished(() => (http.close().closeAllConnections(), server.stop()));
  await once(http, 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  return {
    world,
    url,
    lines,
    settings,
    server,
    sponsor: server.sponsor!,
    ...playersOf(world, url),
  };
}
