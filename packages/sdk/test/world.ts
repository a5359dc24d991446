// A real local chain for tests and benchmarks, here and in the apps. It needs `npm run build`.
import { saltedDealSeed, type Move } from '@blokaz/engine';
import { startChain } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import {
  createClient,
  encodeFunctionData,
  erc20Abi,
  http,
  keccak256,
  toHex,
  zeroAddress,
  type Address,
} from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { getAddresses, readContract } from 'viem/actions';
import { longGame } from '../../engine/test/bots.ts';
import { NO_PREPAYMENT } from '../src/fuel/order.ts';
import { NO_SIGNATURE } from '../src/send/signFirst.ts';

export const DIST = new URL('../../../dist/', import.meta.url);
export const HOUR = 3600;

export type World = Awaited<ReturnType<typeof startWorld>>;

export const startWorld = async () => worldOn(await startChain(DIST));

export async function worldOn(chain: Awaited<ReturnType<typeof startChain>>) {
  const { blokaz, client, addresses } = chain;
  /** The owner, then the players. */
  const accounts = await getAddresses(client);
  let seedCount = 0;

  const wallet = (player: number | Address) =>
    createClient({
      account: typeof player === 'number' ? accounts[player]! : player,
      chain: sdk.NETWORKS.local,
      transport: http(chain.url),
    });
  const nextSeed = () => keccak256(toHex(++seedCount));

  async function wait(seconds: number) {
    await client.increaseTime({ seconds });
    await client.mine({ blocks: 1 });
  }

  return {
    ...chain,
    accounts,
    wallet,
    nextSeed,

    /** A new key that holds nothing. */
    guest: () =>
      createClient({
        account: privateKeyToAccount(nextSeed()),
        chain: sdk.NETWORKS.local,
        transport: http(chain.url),
      }),

    wait,

    /** A test that waits and then reads the week's board starts here, or it would fail late on a Wednesday. */
    toNextWeek: async () =>
      wait(sdk.WEEK_SECONDS - ((await sdk.getChainTime(blokaz)) % sdk.WEEK_SECONDS)),

    /** From here on a block comes every second, as on Celo. */
    async mineEverySecond() {
      await client.setAutomine(false);
      await client.setIntervalMining({ interval: 1 });
    },

    usdcOf: (account: Address) =>
      readContract(client, {
        address: addresses.USDC,
        abi: erc20Abi,
        functionName: 'balanceOf',
        args: [account],
      }),

    async createTournament(terms: Partial<sdk.Terms> = {}, creator = 0) {
      const now = await sdk.getChainTime(blokaz);
      const { tournamentId } = await sdk.createTournament(blokaz, wallet(creator), {
        terms: {
          name: 'Test Cup',
          token: addresses.USDC,
          entryFee: 10_000_000n,
          startTime: 0,
          joinDeadline: now + HOUR,
          endTime: now + 2 * HOUR,
          maxPlayers: 8,
          format: 'replay',
          moveLimit: 6,
          attempts: 2,
          ...terms,
        },
      });
      return tournamentId;
    },

    /** Fills the chain with tournaments that start tomorrow. */
    async createManyTournaments(count: number, creator = 0) {
      const startTime = BigInt((await sdk.getChainTime(blokaz)) + 24 * HOUR);
      const terms = {
        token: addresses.USDC,
        entryFee: 0n,
        startTime,
        joinDeadline: startTime,
        endTime: startTime + 3600n,
        maxPlayers: 2,
        format: 0,
        rulesVersion: 1,
        moveLimit: 3,
        attempts: 1,
        inviteSigner: zeroAddress,
        name: '',
        prizeShares: [],
        referee: zeroAddress,
        reviewSeconds: 0,
        turnSeconds: 0,
      };
      const data = encodeFunctionData({
        abi: sdk.gameAbi,
        functionName: 'createTournament',
        args: [terms, false, 0n, NO_PREPAYMENT, NO_SIGNATURE],
      });
      await client.setAutomine(false);
      for (let made = 1; made <= count; made++) {
        await client.request({
          method: 'eth_sendTransaction',
          params: [{ from: accounts[creator], to: addresses.BlokzGame, data, gas: toHex(300_000) }],
        } as never);
        if (made % 50 === 0 || made === count) await client.mine({ blocks: 1 });
      }
      await client.setAutomine(true);
    },

    /**
     * Plays and submits a ranked game, or a first attempt in a Replay tournament. Deals differ from run to run, and one
     * in twenty makes 3 moves beat 6. For a sure order, set 1 move against 6, or 3 against 25.
     */
    async recordGame(player: number | Address, moveCount: number, tournamentId?: bigint) {
      const seed = nextSeed();
      const { gameId, salt } = await (tournamentId
        ? sdk.startTournamentGame(blokaz, wallet(player), {
            tournamentId,
            player: wallet(player).account.address,
            attempt: 1,
            seed,
          })
        : sdk.startGame(blokaz, wallet(player), { seed }));
      const { moveHistory, score } = longGame(saltedDealSeed(seed, salt), moveCount);
      const moves: Move[] = [...moveHistory];
      await sdk.submitScore(blokaz, wallet(player), { gameId, tournamentId, seed, moves, score });
      return { gameId, score, moves };
    },
  };
}
