import { zeroAddress, type Address, type Hex } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { fuelAbi } from '../generated/fuelAbis.ts';

/** The CELO that can be sold back (`fuel`, in wei), and the tokens that selling all of it would return (`paid`). */
export interface FuelHolding {
  fuel: bigint;
  paid: bigint;
}

/** The fuel that an organiser has prepaid, and the two accounts whose network fees it repays. */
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

/** The fuel that a seat has bought and can still sell back. */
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

/** A tournament's tank, or `null` if the tournament was never prepaid. */
export async function getTank(blokaz: Blokaz, tournamentId: bigint): Promise<Tank | null> {
  const { holding, organiser, sponsor, sealer } = await readContract(blokaz.client, {
    ...(await fuelContract(blokaz)),
    functionName: 'getTank',
    args: [tournamentId],
  });
  return organiser === zeroAddress ? null : { ...holding, sponsor, sealer };
}
