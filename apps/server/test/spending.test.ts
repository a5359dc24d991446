// Whatever is asked, by whomever and from wherever, a day costs no more than its budget and what is repaid.
import * as sdk from '@blokaz/sdk';
import fc from 'fast-check';
import { parseEther, parseEventLogs, parseGwei } from 'viem';
import { getBlock, getBlockNumber, getBlockReceipts } from 'viem/actions';
import { expect, onTestFinished, test } from 'vitest';
import { joinData } from '../../../packages/sdk/test/crowd.ts';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { startCeloNode } from '../../../packages/sdk/test/node.ts';
import * as seats from '../../../packages/sdk/test/seats.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { gameCall, joinStage, prepare, USDC } from './stage.ts';

const DAY = 24 * HOUR;
const BUDGET = parseEther('3');
const PLAYERS = 12;

const KINDS = ['ranked', 'rival', 'join', 'attempt', 'turn', 'buy', 'underpay', 'doomed'] as const;
const request = fc.record({
  kind: fc.constantFrom(...KINDS),
  who: fc.nat(PLAYERS - 1),
  ip: fc.nat(255),
});
/** Requests that all come before the next block, the price of gas, and whether midnight passes before that block. */
const burst = fc.record({
  requests: fc.uniqueArray(request, {
    minLength: 5,
    maxLength: PLAYERS,
    selector: ({ who }) => who,
  }),
  gwei: fc.constantFrom('100', '200', '200', '390'),
  isOvernight: fc.nat(11).map((luck) => luck === 5),
});

test('what the sponsor spends in a day is never more than its budget, plus what it was repaid', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const node = await startCeloNode(world);
  onTestFinished(node.stop);
  const env = { RPC_URLS: node.url, SPONSOR_DAILY_CELO: '3', SPONSOR_MAX_GWEI: '400' };
  const { sign, post, settled, sponsor, blokaz: served } = await joinStage(prepared, env);
  const { client, addresses } = world;
  const blokaz = { ...node.blokaz, server: served.server };
  const payers = [];
  for (let made = 0; made < PLAYERS; made++) payers.push(await seats.newPayer(world, blokaz));
  const end = (await sdk.getChainTime(blokaz)) + 29 * DAY;
  const long = { endTime: end, joinDeadline: end - HOUR, maxPlayers: 500, attempts: 10 };
  const free = await world.createTournament({
    ...long,
    format: 'live',
    entryFee: 0n,
    moveLimit: 9,
  });
  const paid = await world.createTournament({ ...long, entryFee: USDC });

  /** The call that an action would have relayed. */
  const capture = (act: (blokaz: sdk.Blokaz, relay) => Promise<unknown>) =>
    new Promise<sdk.SignedCall | undefined>((resolve) => {
      const relay = (signed) => (resolve(signed), Promise.reject(new Error('Captured')));
      act({ ...blokaz, outbox: new Map() }, relay).then(
        () => resolve(undefined),
        () => resolve(undefined),
      );
    });
  async function buy(payer: seats.Payer, part: bigint) {
    const need = { token: addresses.USDC, gas: 100_000n, upkeepGas: 0n };
    const playKey = await seats.fuelled(blokaz, payer, need);
    playKey.fuel.repayment /= part;
    const { joined } = await sdk.getSeat(blokaz, { tournamentId: paid, player: payer.player });
    const action = joined ? sdk.fuelPlayKey : sdk.joinTournament;
    return capture((own, relay) =>
      action(own, payer.wallet, { tournamentId: paid, playKey, relay }),
    );
  }
  const joining = joinData(free);
  const seatOf = ({ player }) => sdk.getSeat(blokaz, { tournamentId: free, player });
  const CALLS: Record<(typeof KINDS)[number], (payer: seats.Payer) => Promise<unknown>> = {
    ranked: () => sign(),
    rival: () => sign(world.guest(), { data: joining, gas: 400_000n }),
    join: ({ wallet }) => sign(wallet, { data: joining, gas: 400_000n }),
    async attempt(payer) {
      const number = (await seatOf(payer)).attemptsUsed + 1;
      const data = gameCall('startTournamentGame', free, payer.player, number, world.nextSeed());
      return sign(payer.wallet, { data, gas: 350_000n });
    },
    async turn(payer) {
      const { openGameId } = await seatOf(payer);
      const turn = openGameId && (await sdk.getLiveTurn(blokaz, openGameId));
      if (!turn || turn.state !== 'ready') return CALLS.attempt(payer);
      return sign(payer.wallet, { data: gameCall('playTurn', openGameId, turn.blockHash, 0, 1) });
    },
    buy: (payer) => buy(payer, 1n),
    underpay: (payer) => buy(payer, 3n),
    // It promises to repay, and then finds no fuel.
    doomed: (payer) => buy(payer, 1n),
  };

  const days = new Map<bigint, { spent: bigint; repaid: bigint }>();
  const seen = new Set<string>();
  let counted = await getBlockNumber(client, { cacheTime: 0 });
  async function count() {
    while (counted < (await getBlockNumber(client, { cacheTime: 0 }))) {
      const blockNumber = ++counted;
      const day = (await getBlock(client, { blockNumber })).timestamp / BigInt(DAY);
      const sums = days.get(day) ?? { spent: 0n, repaid: 0n };
      days.set(day, sums);
      for (const { from, gasUsed, effectiveGasPrice, logs, status } of await getBlockReceipts(
        client,
        { blockNumber },
      )) {
        if (from !== sponsor.relayers.sponsor.toLowerCase()) continue;
        seen.add(status);
        sums.spent += gasUsed * effectiveGasPrice;
        for (const { args } of parseEventLogs({ abi: sdk.fuelAbi, eventName: 'FeeRepaid', logs }))
          sums.repaid += args.amount;
      }
      expect(sums.spent).toBeLessThanOrEqual(BUDGET + sums.repaid);
    }
  }

  // The bursts follow each other on one chain, so together they are one long sequence.
  await fc.assert(
    fc.asyncProperty(burst, async ({ requests, gwei, isOvernight }) => {
      node.price = parseGwei(gwei);
      const now = await sdk.getChainTime(blokaz);
      if (isOvernight) await world.wait(DAY - ((now + 60) % DAY));
      await client.setBalance({ address: addresses.Fuel, value: parseEther('10000') });
      const calls = await Promise.all(requests.map(({ kind, who }) => CALLS[kind](payers[who])));
      await client.setAutomine(false);
      const posts = calls.map((call, index) => call && post(call, `10.0.0.${requests[index]!.ip}`));
      for (const answer of await Promise.all(posts)) seen.add(answer?.error?.code);
      if (requests.slice(0, 2).some(({ kind }) => kind === 'doomed'))
        await client.setBalance({ address: addresses.Fuel, value: 0n });
      await world.wait(isOvernight ? 120 : 1);
      await client.setAutomine(true);
      await settled();
      await count();
    }),
    { seed: 0xb10ca2, numRuns: 60, endOnFailure: true },
  );
  // The sequence did press on the budget, in every way.
  expect([...seen]).toEqual(expect.arrayContaining(['success', 'reverted', 'budget', 'busy']));
  const sums = [...days.values()];
  expect(sums.some(({ spent, repaid }) => repaid > 0n && spent > BUDGET)).toBe(true);
  expect(sums.filter(({ spent }) => spent > BUDGET / 2n).length).toBeGreaterThan(1);
}, 240_000);
