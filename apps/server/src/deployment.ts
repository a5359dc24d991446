import {
  arenaAbi,
  gameAbi,
  getForwarder,
  getFuelAddress,
  getTimelock,
  NETWORKS,
  type Blokaz,
} from '@blokaz/sdk';
import type { Address, Client } from 'viem';
import { getChainId, readContract } from 'viem/actions';

export interface Connection extends Blokaz {
  /** A client for each node alone, where `client` takes them in turn. */
  nodes?: Client[];
}

/** A local chain may rightly make no block for hours, and its clock may be anything. */
export const isLocal = ({ chain }: Client): boolean => chain?.id === NETWORKS.local.id;

/** The contracts that this server is for. */
export interface Deployment extends Connection {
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
export async function openDeployment(blokaz: Connection): Promise<Deployment> {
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
