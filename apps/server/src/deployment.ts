import {
  arenaAbi,
  gameAbi,
  getForwarder,
  getFuelAddress,
  getTimelock,
  type Blokaz,
} from '@blokaz/sdk';
import type { Address } from 'viem';
import { getChainId, readContract } from 'viem/actions';

/** The contracts that this server is for. */
export interface Deployment extends Blokaz {
  chainId: number;
  /** In milliseconds. */
  blockTime: number;
  forwarder: Address;
  parents: Address;
  arena: Address;
  beacon: Address;
  fuel: Address;
  /** The contracts' owner at start-up, if that is a timelock. */
  timelock?: Address;
}

/** Reads the other contracts' addresses from the chain, which also checks that the RPC works and has our contracts. */
export async function openDeployment(blokaz: Blokaz): Promise<Deployment> {
  const { client, addresses } = blokaz;
  const { id, name, blockTime = 1000 } = client.chain!;
  const chainId = await getChainId(client).catch((cause) => {
    throw new Error('No chain answers at RPC_URLS.', { cause });
  });
  if (chainId !== id) throw new Error(`RPC_URLS serves chain ${chainId}, and ${name} is ${id}.`);
  const game = { address: addresses.BlokzGame, abi: gameAbi };
  const [forwarder, parents, arena, fuel] = await Promise.all([
    getForwarder(blokaz),
    readContract(client, { ...game, functionName: 'parents' }),
    readContract(client, { ...game, functionName: 'arena' }),
    getFuelAddress(blokaz),
  ]).catch((cause) => {
    throw new Error(`BLOKZ_GAME_ADDRESS is not a BlokzGame of this release on ${name}.`, {
      cause,
    });
  });
  const beacon = await readContract(client, {
    address: arena,
    abi: arenaAbi,
    functionName: 'beacon',
  });
  const timelock = (await getTimelock(blokaz))?.address;
  return { ...blokaz, chainId, blockTime, forwarder, parents, arena, beacon, fuel, timelock };
}
