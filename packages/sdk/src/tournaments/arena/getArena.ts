import { concat, type Address, type Hex } from 'viem';
import { getChainId, readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../../blokaz.ts';
import { arenaAbi, beaconAbi } from '../../generated/arenaAbis.ts';
import type { ArenaSchedule } from './schedule.ts';

/** All that never changes about an Arena. It is plain data. */
export interface Arena extends ArenaSchedule {
  tournamentId: bigint;
  chainId: number;
  /** Of the `BlokzArena` contract. */
  address: Address;
  /** The beacon's contract, its key as that has it, and its round that deals round 0. */
  beacon: { address: Address; publicKey: Hex; firstRound: number };
}

export const arenaContract = ({
  address,
}: Pick<Arena, 'address'>): { address: Address; abi: typeof arenaAbi } => ({
  address,
  abi: arenaAbi,
});

/** `null` if the tournament is no Arena. */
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
