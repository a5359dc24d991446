// Plans the transactions that are still needed, after an Arena has ended, for the contract to have every score.
import { arenaReplay, playReplay } from '@blokaz/engine';
import { encodeFunctionData, type Address, type Hash, type Hex } from 'viem';
import { getContractEvents, readContract } from 'viem/actions';
import type { Blokaz } from '../../blokaz.ts';
import { arenaAbi, beaconAbi } from '../../generated/arenaAbis.ts';
import { LOG_SPAN } from '../../logSpan.ts';
import { getStandings } from '../getStandings.ts';
import { beaconRoundOf, fetchDeal, loadBeaconCheck } from './fetchDeal.ts';
import { arenaContract, type Arena } from './getArena.ts';
import { digestOf, findSealed, getSeals, type Seals } from './seals.ts';
import { hashTurn, type Turn } from './turn.ts';

/** Gas estimates, used to size the batches so that no transaction needs more than 4 million gas. */
const GAS = { all: 3_800_000, beaconRound: 200_000, seat: 170_000, seatRound: 12_000 };

/** One transaction, and what it does: it verifies the beacon for these rounds, or records these players' scores. */
export interface Scoring {
  to: Address;
  data: Hex;
  rounds: number[];
  scores: { player: Address; score: number; isWhole: boolean }[];
}

export function getDeal({ client }: Blokaz, arena: Arena): Promise<readonly bigint[]> {
  return readContract(client, {
    ...arenaContract(arena),
    functionName: 'getDeal',
    args: [arena.tournamentId],
  });
}

const multicall = (calls: Hex[]): Hex =>
  encodeFunctionData({ abi: arenaAbi, functionName: 'multicall', args: [calls] });

async function planBeacon(blokaz: Blokaz, arena: Arena, missing: number[]): Promise<Scoring> {
  const { uncompress } = await loadBeaconCheck();
  const rounds = missing.slice(0, Math.ceil(GAS.all / GAS.beaconRound) + 1);
  const calls: Hex[] = [];
  // One at a time: verifying signatures is slow, so fetching them all at once could make each fetch time out.
  for (const round of rounds) {
    const { signature } = await fetchDeal(blokaz, arena, round);
    const args = [BigInt(beaconRoundOf(arena, round)), uncompress(signature)] as const;
    calls.push(encodeFunctionData({ abi: beaconAbi, functionName: 'verify', args }));
  }
  return { to: arena.beacon.address, data: multicall(calls), rounds, scores: [] };
}

/** Every player's sealed hashes, in order. */
async function readHashes({ client }: Blokaz, arena: Arena): Promise<Map<Address, Hash[]>> {
  const contract = arenaContract(arena);
  const id = arena.tournamentId;
  const { lastSealBlock } = await readContract(client, {
    ...contract,
    functionName: 'getSchedule',
    args: [id],
  });
  const toBlock = BigInt(lastSealBlock);
  const logs = await getContractEvents(client, {
    ...contract,
    eventName: 'TurnsSealed',
    args: { id },
    strict: true,
    fromBlock: toBlock < LOG_SPAN ? 0n : toBlock - LOG_SPAN + 1n,
    toBlock,
  });
  const byPlayer = new Map<Address, Hash[]>();
  for (const { players, hashes } of logs.map(({ args }) => args))
    players.forEach((player, index) =>
      byPlayer.set(player, [...(byPlayer.get(player) ?? []), hashes[index]!]),
    );
  return byPlayer;
}

/**
 * Splits a player's sealed turns into the leading ones whose moves are known, and the hashes of the rest. Returns
 * nothing if `hashes` does not match the digest on the chain.
 */
function openPartly(
  seals: Seals,
  known: Turn[],
  hashes: Hash[] = [],
): { opened: Turn[]; rest: Hash[] } | undefined {
  if (digestOf(hashes) !== seals.digest) return undefined;
  const opened: Turn[] = [];
  for (const [index, hash] of hashes.entries()) {
    const turn = known.find((one) => hashTurn(one) === hash);
    if (!turn) break;
    opened.push({ ...turn, round: seals.rounds[index]! });
  }
  return { opened, rest: hashes.slice(opened.length) };
}

/**
 * The next transaction to send, or nothing if the given turns cannot change any more scores. The beacon's
 * rounds are verified first. Each seat is then opened up to its first turn that is not in `turns`. A seat with
 * no sealed turn needs no opening.
 */
export async function planScoring(
  blokaz: Blokaz,
  arena: Arena,
  turns: readonly Turn[],
): Promise<Scoring | undefined> {
  const [deal, standings] = await Promise.all([
    getDeal(blokaz, arena),
    getStandings(blokaz, arena.tournamentId),
  ]);
  const players = standings.map(({ player }) => player);
  const seats = await getSeals(blokaz, arena, players);
  const canOpen = ({ player, rounds, isOpened }: Seals): boolean =>
    !isOpened && rounds.length > 0 && turns.some((turn) => turn.player === player);
  if (!seats.some(canOpen)) return undefined;
  const missing = [...deal.keys()].filter((round) => deal[round] === 0n);
  if (missing.length > 0) return planBeacon(blokaz, arena, missing);

  const most = Math.floor(GAS.all / (GAS.seat + arena.rounds * GAS.seatRound));
  const calls = [] as Hex[];
  const scores = [] as Scoring['scores'];
  let logged: Map<Address, Hash[]> | undefined;
  for (const [index, seals] of seats.entries()) {
    if (!canOpen(seals) || calls.length === most) continue;
    const { player } = seals;
    const known = turns.filter((turn) => turn.player === player);
    const whole = findSealed(seals, known);
    const { opened, rest = [] } = whole
      ? { opened: whole }
      : (openPartly(seals, known, (logged ??= await readHashes(blokaz, arena)).get(player)) ?? {});
    if (!opened) continue;
    const played = deal.map((_, round) => opened.find((turn) => turn.round === round)?.moves ?? 0);
    const { score } = playReplay(arenaReplay(deal, played));
    if (rest.length > 0 && score <= standings[index]!.score) continue;
    calls.push(
      encodeFunctionData({
        abi: arenaAbi,
        functionName: 'open',
        args: [arena.tournamentId, player, opened, rest],
      }),
    );
    scores.push({ player, score, isWhole: rest.length === 0 });
  }
  return calls.length > 0
    ? { to: arena.address, data: multicall(calls), rounds: [], scores }
    : undefined;
}
