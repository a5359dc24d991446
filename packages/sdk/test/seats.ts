// Players who hold dollars and no CELO, and play a paid contest on their own fuel, as the app has them do.
import {
  arenaReplay,
  DeterministicRNG,
  fleetCells,
  packTurn,
  playReplay,
  randomFleet,
  saltedDealSeed,
} from '@blokaz/engine';
import { firstFit } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { parseAbi, type LocalAccount } from 'viem';
import { writeContract } from 'viem/actions';
import { longGame } from '../../engine/test/bots.ts';
import { playLive } from './live.ts';
import { HOUR, type World } from './world.ts';

export const PURSE = 100_000_000n;

export type Payer = Awaited<ReturnType<typeof newPayer>>;

export async function newPayer(world: World, blokaz: sdk.Blokaz, purse = PURSE) {
  const wallet = world.guest();
  const key = world.guest();
  const player = wallet.account.address;
  await writeContract(world.wallet(0), {
    address: world.addresses.USDC,
    abi: parseAbi(['function mint(address, uint256)']),
    args: [player, purse],
  });
  return {
    wallet,
    key,
    player,
    /** Has the play key bring the wallet's signed call. */
    byKey: (signed: sdk.SignedCall) => sdk.forwardCall(blokaz, key, { signed }),
  };
}

/** The key to pass with an entry that the sponsor relays, with its fuel at today's price. */
export async function fuelled(
  blokaz: sdk.Blokaz,
  { player, key }: Pick<Payer, 'player' | 'key'>,
  need: sdk.FuelNeed,
) {
  const { relayers, refusal } = await sdk.getSponsorTerms(blokaz, { player, repays: true });
  if (!relayers) throw refusal;
  return {
    key: key.account.address,
    expiry: (await sdk.getChainTime(blokaz)) + 20 * 24 * HOUR,
    fuel: await sdk.quoteFuel(blokaz, { ...need, sponsor: relayers.sponsor, isRelayed: true }),
  };
}

/** Gives the order that it bought. */
export async function takeSeat(
  blokaz: sdk.Blokaz,
  payer: Payer,
  tournamentId: bigint,
  relay = sdk.relayToSponsor(blokaz),
) {
  const need = sdk.tournamentFuelNeedOf((await sdk.getTournament(blokaz, tournamentId))!);
  const playKey = await fuelled(blokaz, payer, need);
  await sdk.joinTournament(blokaz, payer.wallet, { tournamentId, playKey, relay });
  return playKey.fuel;
}

/** Every attempt of a Replay or Live tournament. A Replay game stops after `mostMoves`. */
export async function playAttempts(
  world: World,
  blokaz: sdk.Blokaz,
  { player, key }: Pick<Payer, 'player' | 'key'>,
  { id: tournamentId, terms }: sdk.Tournament,
  {
    relay,
    mostMoves = terms.moveLimit,
  }: Pick<sdk.SendOptions, 'relay'> & { mostMoves?: number } = {},
) {
  for (let attempt = 1; attempt <= terms.attempts; attempt++) {
    const asked = { tournamentId, player, attempt, relay };
    if (terms.format === 'live') {
      await playLive(blokaz, key, asked);
      continue;
    }
    const seed = world.nextSeed();
    const { gameId, salt } = await sdk.startTournamentGame(blokaz, key, { ...asked, seed });
    const { moveHistory: moves, score } = longGame(saltedDealSeed(seed, salt), mostMoves);
    await sdk.submitScore(blokaz, key, { tournamentId, gameId, seed, moves, score, relay });
  }
}

/** Puts the clock forward from round to round, and ends at the Arena's end. Gives each player's turns. */
export async function playRounds(
  world: World,
  blokaz: sdk.Blokaz,
  arena: sdk.Arena,
  payers: Pick<Payer, 'player' | 'key'>[],
  send: (turn: sdk.SignedTurn, index: number) => Promise<unknown>,
) {
  const deal = [] as bigint[];
  const turns = payers.map(() => [] as sdk.SignedTurn[]);
  for (let round = 0; ; round++) {
    const timestamp = BigInt(sdk.roundTimesOf(arena, round).dealAt);
    await world.client.setNextBlockTimestamp({ timestamp });
    await world.client.mine({ blocks: 1 });
    if (round === arena.rounds) return turns;
    deal.push((await sdk.fetchDeal(blokaz, arena, round)).dealSeed);
    for (const [index, { player, key }] of payers.entries()) {
      const own = turns[index]!;
      const before = own.map(({ moves }) => moves);
      const { grid, currentPieces } = playReplay(arenaReplay(deal, before));
      const turn = {
        round,
        player,
        moves: packTurn(firstFit(index % 3)(grid, currentPieces)),
        salt: world.nextSeed(),
      };
      own.push(await sdk.signTurn(key.account as LocalAccount, arena, turn));
      await send(own.at(-1)!, index);
    }
  }
}

/** Two stakes of a dollar. */
export async function stakeDuel(world: World, blokaz: sdk.Blokaz, payers: Payer[]) {
  const token = world.addresses.USDC;
  const relay = sdk.relayToSponsor(blokaz);
  const hidden = [1n, 2n].map((luck) => ({
    fleet: randomFleet(new DeterministicRNG(luck)),
    secret: world.nextSeed(),
  }));
  const keys = await Promise.all(
    payers.map((one) => fuelled(blokaz, one, sdk.duelFuelNeedOf(token))),
  );
  const { duelId } = await sdk.createDuel(blokaz, payers[0]!.wallet, {
    ...hidden[0]!,
    token,
    stake: 1_000_000n,
    moveSeconds: HOUR,
    playKey: keys[0],
    relay,
  });
  await sdk.joinDuel(blokaz, payers[1]!.wallet, { ...hidden[1]!, duelId, playKey: keys[1], relay });
  return { duelId, hidden, orders: keys.map(({ fuel }) => fuel) };
}

/** Each side misses this often and then hits every block, so the first wins. */
export async function fight(
  blokaz: sdk.Blokaz,
  keys: sdk.Wallet[],
  { duelId, hidden }: { duelId: bigint; hidden: sdk.HiddenFleet[] },
  { misses, relay }: { misses: number } & Pick<sdk.SendOptions, 'relay'>,
) {
  const targets = hidden.toReversed().map(({ fleet }) => {
    const blocks = fleetCells(fleet);
    const water = [...Array(81).keys()].filter((cell) => !blocks.includes(cell));
    return [...water.slice(0, misses), ...blocks];
  });
  for (let duel; (duel = await sdk.getDuel(blokaz, duelId))!.status === 'playing';) {
    const cell = targets[duel.lead]![duel.sides[duel.lead].shots.length] ?? 0;
    await sdk.fireShot(blokaz, keys[duel.lead]!, { ...hidden[duel.lead]!, duel, cell, relay });
  }
  await sdk.claimWin(blokaz, keys[0]!, { ...hidden[0]!, duelId, relay });
}

/** Claims whatever is owed, and sells back what the key has left. */
export async function leave(
  world: World,
  blokaz: sdk.Blokaz,
  { wallet, key, player, byKey }: Payer,
  [ledger, id]: [sdk.LedgerName, bigint],
) {
  if ((await sdk.getClaims(blokaz, player)).length > 0)
    await sdk.claim(blokaz, wallet, { ledger, token: world.addresses.USDC, relay: byKey });
  const scope = sdk.playKeyScope(world.addresses[ledger], id);
  return sdk.sweepPlayKey(blokaz, key, { to: player, scope });
}
