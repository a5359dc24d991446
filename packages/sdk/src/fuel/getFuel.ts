import { zeroAddress, type Address, type Hex } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { fuelAbi } from '../generated/fuelAbis.ts';

/** CELO that can be sold back, in wei, and the tokens that all of it would fetch. */
export interface FuelHolding {
  fuel: bigint;
  paid: bigint;
}

/** What an organiser has prepaid, and the two accounts that it repays. */
export interface Tank extends FuelHolding {
  sponsor: Address;
  sealer: Address;
}

/** The contract that sells CELO for network fees. */
export function getFuelAddress(blokaz: Blokaz): Promise<Address> {
  return readContract(blokaz.client, { ...gameContract(blokaz), functionName: 'fuel' });
}

export async function fuelContract(
  blokaz: Blokaz,
): Promise<{ address: Address; abi: typeof fuelAbi }> {
  return { address: await getFuelAddress(blokaz), abi: fuelAbi };
}

/** What a seat has bought, and can still sell back. */
export async function getSeatFuel(
  blokaz: Blokaz,
  { scope, player }: { scope: Hex; player: Address },
): Promise<FuelHolding> {
  const contract = await fuelContract(blokaz);
  return readContract(blokaz.client, {
    ...contract,
    functionName: 'holdingOf',
    args: [scope, player],
  });
}

/** It is `null` if the tournament was never prepaid. */
export async function getTank(blokaz: Blokaz, tournamentId: bigint): Promise<Tank | null> {
  const { holding, organiser, sponsor, sealer } = await readContract(blokaz.client, {
    ...(await fuelContract(blokaz)),
    functionName: 'getTank',
    args: [tournamentId],
  });
  return organiser === zeroAddress ? null : { ...holding, sponsor, sealer };
}
