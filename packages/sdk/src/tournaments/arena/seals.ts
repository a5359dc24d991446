import {
  encodeAbiParameters,
  keccak256,
  parseAbiParameters,
  parseSignature,
  signatureToCompactSignature,
  slice,
  toHex,
  type Address,
  type Hash,
  type Hex,
} from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz, Wallet } from '../../blokaz.ts';
import { call, type Action, type Step } from '../../send/action.ts';
import type { SendOptions, Sent } from '../../send/order.ts';
import { send } from '../../send/send.ts';
import { arenaContract, type Arena } from './getArena.ts';
import { hashTurn, type SignedTurn, type Turn } from './turn.ts';

/** What the contract stores about one player's sealed turns. */
export interface Seals {
  player: Address;
  /** The rounds for which the player has a sealed turn, in order. */
  rounds: number[];
  digest: Hex;
  isOpened: boolean;
  /** The timestamp of the block that was read. A round whose `sealBy` is earlier can no longer get a turn. */
  time: number;
}

export async function getSeals(
  { client }: Blokaz,
  arena: Arena,
  players: Address[],
): Promise<Seals[]> {
  const [all, time] = await readContract(client, {
    ...arenaContract(arena),
    functionName: 'getSeals',
    args: [arena.tournamentId, players],
  });
  return all.map(({ digest, rounds, isOpened }, index) => ({
    player: players[index]!,
    digest,
    isOpened,
    time: Number(time),
    rounds: [...Array(arena.rounds).keys()].filter((round) => (rounds >> BigInt(round)) & 1n),
  }));
}

const LINK = parseAbiParameters('bytes22, bytes32');

export const digestOf = (hashes: Hash[]): Hex =>
  hashes.reduce(
    (digest, hash) => slice(keccak256(encodeAbiParameters(LINK, [digest, hash])), 0, 22),
    toHex(0, { size: 22 }),
  );

/** The player's sealed turns in order, or nothing if any is missing from `turns`, as when another device played it. */
export function findSealed(
  { player, rounds, digest }: Seals,
  turns: readonly Turn[],
): Turn[] | undefined {
  const own = rounds.flatMap(
    (round) => turns.find((turn) => turn.round === round && turn.player === player) ?? [],
  );
  return digestOf(own.map(hashTurn)) === digest ? own : undefined;
}

interface Batch {
  arena: Arena;
  /** These must all be from the same round. */
  turns: SignedTurn[];
}

function stepOf({ arena, turns }: Batch): Step {
  const { round } = turns[0]!;
  const signed = turns.map((turn) => {
    const { r, yParityAndS: vs } = signatureToCompactSignature(parseSignature(turn.signature));
    return { player: turn.player, hash: hashTurn(turn), r, vs };
  });
  const players = turns.map(({ player }) => player);
  const isDone = async (chain: Blokaz): Promise<boolean> =>
    (await getSeals(chain, arena, players)).every(({ rounds }) => rounds.includes(round));
  return call(arenaContract(arena), 'seal', [arena.tournamentId, round, signed], isDone);
}

/** The call that seals a batch, for a program that sends its own transactions. */
export function encodeSeal(batch: Batch): { to: Address; data: Hex } {
  const { to, data } = stepOf(batch);
  return { to, data: data! };
}

export const sealing: Action<Batch> = {
  name: 'sealTurns',
  plan: (_blokaz, _from, batch) => [stepOf(batch)],
};

/**
 * Seals turns in a transaction that the wallet pays for. Every turn must be validly signed, since the action is
 * done only when all of them are sealed.
 */
export function sealTurns(
  blokaz: Blokaz,
  wallet: Wallet,
  { arena, turns, ...options }: Batch & Omit<SendOptions, 'relay'>,
): Promise<Sent> {
  return send(blokaz, wallet, sealing, { arena, turns }, options);
}
