// The built `blokaz serve` on PGlite, paying for players who hold no CELO.
import { DeterministicRNG, fleetCells, randomFleet, saltedDealSeed } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { encodeFunctionData, keccak256, type Hash } from 'viem';
import { getBlockNumber, getTransactionReceipt, waitForTransactionReceipt } from 'viem/actions';
import { longGame } from '../packages/engine/test/bots.ts';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { playLive } from '../packages/sdk/test/live.ts';
import { fundSponsor, spawnServer } from '../packages/sdk/test/server.ts';
import { HOUR, type World } from '../packages/sdk/test/world.ts';
import { report } from './report.ts';

const GUESTS = 200;
const USDC = 1_000_000n;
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
  const playKey = async (key: sdk.Wallet) => ({
    key: key.account.address,
    expiry: (await sdk.getChainTime(blokaz)) + 3 * HOUR,
  });

  const guest = world.guest();
  for (const which of ['first', 'second']) {
    await measure(`a guest’s ${which} ranked game, of 150 moves`, async () => {
      const seed = world.nextSeed();
      const { gameId, salt } = await sdk.startGame(blokaz, guest, { seed, relay });
      const { moveHistory: moves, score } = longGame(saltedDealSeed(seed, salt), 150);
      await sdk.submitScore(blokaz, guest, { gameId, seed, moves, score, relay });
    });
  }

  const tournamentId = await world.createTournament({ format: 'live', moveLimit: 90 });
  const [player, key] = [world.accounts[1]!, world.guest()];
  await measure('joining a paid tournament, with a permit and a play key', async () =>
    sdk.joinTournament(blokaz, world.wallet(1), {
      tournamentId,
      playKey: await playKey(key),
      relay,
    }),
  );
  await measure('a Live attempt of 90 moves', async () => {
    const { moveCount } = await playLive(blokaz, key, { tournamentId, player, attempt: 1, relay });
    report('moves that the bot lasted', moveCount, '');
  });

  await measure('a staked duel of 40 shots each, both sides, to its payout', async () => {
    const [wallets, keys] = [
      [world.wallet(2), world.wallet(3)],
      [world.guest(), world.guest()],
    ];
    const hidden = [1n, 2n].map((luck) => ({
      fleet: randomFleet(new DeterministicRNG(luck)),
      secret: world.nextSeed(),
    }));
    const token = world.addresses.USDC;
    const { duelId } = await sdk.createDuel(blokaz, wallets[0]!, {
      ...{ ...hidden[0]!, token, stake: USDC, moveSeconds: HOUR },
      ...{ playKey: await playKey(keys[0]!), relay },
    });
    await sdk.joinDuel(blokaz, wallets[1]!, {
      ...hidden[1]!,
      duelId,
      playKey: await playKey(keys[1]!),
      relay,
    });
    const targets = hidden.toReversed().map(({ fleet }) => {
      const blocks = fleetCells(fleet);
      const water = [...Array(81).keys()].filter((cell) => !blocks.includes(cell));
      return [...water.slice(0, 30), ...blocks];
    });
    for (let duel; (duel = await sdk.getDuel(blokaz, duelId))!.status === 'playing';) {
      const cell = targets[duel.lead]![duel.sides[duel.lead].shots.length] ?? 0;
      await sdk.fireShot(blokaz, keys[duel.lead]!, { ...hidden[duel.lead]!, duel, cell, relay });
    }
    await sdk.claimWin(blokaz, wallets[0]!, { ...hidden[0]!, duelId, relay });
    await sdk.claim(blokaz, wallets[0]!, { ledger: 'BlokzDuel', token, relay });
  });
}

/** The calls are signed beforehand, since real guests each have a processor of their own. */
async function benchCrowd(world: World, blokaz: sdk.Blokaz) {
  const [forwarder, now] = await Promise.all([sdk.getForwarder(blokaz), sdk.getChainTime(blokaz)]);
  const calls = Array.from({ length: GUESTS }, async () => {
    const { account } = world.guest();
    const args = [keccak256(world.nextSeed()), account.address, 0n] as const;
    const call = {
      ...{ from: account.address, to: blokaz.addresses.BlokzGame, value: 0n, gas: 220_000n },
      ...{ nonce: 0n, deadline: now + 300 },
      data: encodeFunctionData({ abi: sdk.gameAbi, functionName: 'startGame', args }),
    };
    const typed = sdk.describeSignedCall(call, { chainId: 31_337, forwarder });
    return { ...call, signature: await account.signTypedData(typed) };
  });
  const signed = await Promise.all(calls);

  await world.mineEverySecond();
  const first = await getBlockNumber(world.client, { cacheTime: 0 });
  const sent = await Promise.all(signed.map(sdk.relayToSponsor(blokaz)));
  let last = first;
  for (const { hash } of sent) {
    const { blockNumber, status } = await waitForTransactionReceipt(world.client, {
      hash: hash!,
      pollingInterval: 500,
    });
    if (status !== 'success') throw new Error('A guest’s game did not start.');
    if (blockNumber > last) last = blockNumber;
  }
  report(
    `blocks until ${GUESTS} guests who start at once are all playing`,
    Number(last - first),
    '',
    { most: 10 },
  );
}

export async function benchSponsor(world: World) {
  const database = await createDatabase();
  await fundSponsor(world);
  // Every guest here has the same IP address.
  const server = await spawnServer(world, database, { SPONSOR_IP_GAS: '1000000000' });
  const blokaz = { ...world.blokaz, server: { url: server.url } };
  try {
    await benchCosts(world, blokaz);
    await benchCrowd(world, blokaz);
  } finally {
    await server.kill();
    await database.drop();
  }
}
