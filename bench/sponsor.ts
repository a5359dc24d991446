// The built `blokaz serve` on PGlite, paying for free play.
import { DeterministicRNG, randomFleet, saltedDealSeed } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { encodeFunctionData, keccak256, stringify, type Hash } from 'viem';
import { getBlockNumber, getContractEvents, getTransactionReceipt } from 'viem/actions';
import { longGame } from '../packages/engine/test/bots.ts';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { playLive } from '../packages/sdk/test/live.ts';
import { fight } from '../packages/sdk/test/seats.ts';
import { fundSponsor, spawnServer } from '../packages/sdk/test/server.ts';
import { HOUR, type World } from '../packages/sdk/test/world.ts';
import { report } from './report.ts';

const GUESTS = 200;
const CELO_PER_GAS = 200e-9;

async function benchCosts(world: World, blokaz: sdk.Blokaz) {
  let hashes = new Set<Hash>();
  async function relay(signed: sdk.SignedCall) {
    const sent = await sdk.relayToSponsor(blokaz)(signed);
    hashes.add(sent.hash!);
    return sent;
  }
  async function measure(what: string, play: () => Promise<unknown>) {
    hashes = new Set();
    await play();
    const receipts = [...hashes].map((hash) => getTransactionReceipt(world.client, { hash }));
    const gas = (await Promise.all(receipts)).reduce(
      (sum, { gasUsed }) => sum + Number(gasUsed),
      0,
    );
    report(what, gas, 'gas');
    report('  at 200 gwei', gas * CELO_PER_GAS * 1000, 'thousandths of a CELO');
  }

  const guest = world.guest();
  for (const which of ['first', 'second']) {
    await measure(`a ${which} game of 150 moves, by startGame and submitScore`, async () => {
      const seed = world.nextSeed();
      const { gameId, salt } = await sdk.startGame(blokaz, guest, { seed, relay });
      const { moveHistory: moves, score } = longGame(saltedDealSeed(seed, salt), 150);
      await sdk.submitScore(blokaz, guest, { gameId, seed, moves, score, relay });
    });
  }

  const tournamentId = await world.createTournament({
    entryFee: 0n,
    format: 'live',
    moveLimit: 90,
  });
  await measure('joining a free tournament', () =>
    sdk.joinTournament(blokaz, guest, { tournamentId, relay }),
  );
  await measure('a Live attempt of 90 moves', async () => {
    const { moveCount } = await playLive(blokaz, guest, { tournamentId, attempt: 1, relay });
    report('moves that the bot lasted', moveCount, '');
  });

  await measure('a duel of 40 shots each with no stake, both sides', async () => {
    const keys = [world.guest(), world.guest()];
    const hidden = [1n, 2n].map((luck) => ({
      fleet: randomFleet(new DeterministicRNG(luck)),
      secret: world.nextSeed(),
    }));
    const terms = { token: world.addresses.USDC, stake: 0n, moveSeconds: HOUR, relay };
    const { duelId } = await sdk.createDuel(blokaz, keys[0]!, { ...hidden[0]!, ...terms });
    await sdk.joinDuel(blokaz, keys[1]!, { ...hidden[1]!, duelId, relay });
    await fight(blokaz, keys, { duelId, hidden }, { misses: 30, relay });
  });
}

/** New guests' ranked starts. They are signed beforehand, since real guests each have a processor of their own. */
export async function signStarts(world: World, blokaz: sdk.Blokaz, count: number) {
  const [forwarder, now] = await Promise.all([sdk.getForwarder(blokaz), sdk.getChainTime(blokaz)]);
  const signed: sdk.SignedCall[] = [];
  while (signed.length < count) {
    const { account } = world.guest();
    const args = [keccak256(world.nextSeed()), account.address, 0n] as const;
    const call = {
      from: account.address,
      to: blokaz.addresses.BlokzGame,
      value: 0n,
      gas: 220_000n,
      nonce: 0n,
      deadline: now + 300,
      data: encodeFunctionData({ abi: sdk.gameAbi, functionName: 'startGame', args }),
    };
    const typed = sdk.describeSignedCall(call, { chainId: 31_337, forwarder });
    signed.push({ ...call, signature: await account.signTypedData(typed) });
    await setImmediate();
  }
  return signed;
}

export const relayFrom = ({ server }: sdk.Blokaz, call: sdk.SignedCall, ip: string) =>
  fetch(`${server!.url}/api/v1/relay`, {
    method: 'POST',
    headers: { 'X-Forwarded-For': ip },
    body: stringify({ chainId: 31_337, call }),
  });

async function benchCrowd(world: World, blokaz: sdk.Blokaz) {
  const signed = await signStarts(world, blokaz, GUESTS);
  await world.mineEverySecond();
  const first = await getBlockNumber(world.client, { cacheTime: 0 });
  await Promise.all(signed.map((call, index) => relayFrom(blokaz, call, `10.0.0.${index}`)));
  for (const { from } of signed)
    while ((await sdk.getActiveGame(blokaz, from)) === 0n) await setTimeout(100);
  const newest = await getContractEvents(world.client, {
    address: blokaz.addresses.BlokzGame,
    abi: sdk.gameAbi,
    eventName: 'GameStarted',
    fromBlock: first,
  });
  const blocks = Number(newest.at(-1)!.blockNumber - first);
  report(`blocks until ${GUESTS} guests who start at once are all playing`, blocks, '', {
    most: 10,
  });
}

export async function benchSponsor(world: World) {
  const database = await createDatabase();
  await fundSponsor(world);
  const server = await spawnServer(world, database);
  const blokaz = { ...world.blokaz, server: { url: server.url } };
  try {
    await benchCosts(world, blokaz);
    await benchCrowd(world, blokaz);
  } finally {
    await server.kill();
    await database.drop();
  }
}
