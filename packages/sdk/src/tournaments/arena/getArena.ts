import { concat, type Address, type Hex } from 'viem';
import { getChainId, readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../../blokaz.ts';
import { arenaAbi, beaconAbi } from '../../generated/arenaAbis.ts';
import type { ArenaSchedule } from './schedule.ts';

/** The facts about an Arena that never change, as plain data. */
export interface Arena extends ArenaSchedule {
  tournamentId: bigint;
  chainId: number;
  /** The address of the `BlokzArena` contract. */
  address: Address;
  /**
   * The beacon's contract, the public key that the contract holds, and the beacon round
   * that deals the Arena's round 0.
   */
  beacon: { address: Address; publicKey: Hex; firstRound: number };
}

export const arenaContract = ({
  address,
}: Pick<Arena, 'address'>): { address: Address; abi: typeof arenaAbi } => ({
  address,
  abi: arenaAbi,
});

/** Returns `null` if the tournament is not an Arena. */
export async function getArena(blokaz: Blokaz, tournamentId: bigint): Promise<Arena | null> {
  const { client } = blokaz;
  const address = await readContract(client, { ...gameContract(blokaz), functionName: 'arena' });
  const contract = arenaContract({ address });
  const [schedule, beacon, chainId] = await Promise.all([
    readContract(client, { ...contract, functionName: 'getSchedule', args: [tournamentId] }),
    readContract(client, { ...contract, functionName: 'beacon' }),
    getChainId(client),
  ]);
  const { rounds, turnSeconds } = schedule;
  if (rounds === 0) return null;
  const key = await readContract(client, {
    address: beacon,
    abi: beaconAbi,
    functionName: 'publicKey',
  });
  return {
    tournamentId,
    chainId,
    address,
    rounds,
    turnSeconds,
    firstDealAt: Number(schedule.firstDealAt),
    beacon: {
      address: beacon,
      publicKey: concat(key),
      firstRound: Number(schedule.firstBeaconRound),
    },
  };
}
