// Decodes our contracts' logs, and gives each a `subject`: the thing that it is about, such as `game:12`.
import * as sdk from '@blokaz/sdk';
import {
  decodeEventLog,
  isAddressEqual,
  toEventSelector,
  type Abi,
  type AbiEvent,
  type Address,
  type Log,
} from 'viem';
import { getBlock } from 'viem/actions';
import type { ChainEvent } from '../db/schema/indexer.ts';
import type { Deployment } from '../deployment.ts';
import { partOf } from './parts.ts';

type Contract = ChainEvent['contract'];
type Args = ChainEvent['args'];

const PLACE_BITS = 20n;

/** The lowest id that an event in this block can have. */
export const firstIdOf = (block: bigint): bigint => block << PLACE_BITS;
export const blockOf = (eventId: bigint): bigint => eventId >> PLACE_BITS;

const bySelector = (abi: Abi): Map<string, AbiEvent> =>
  new Map(abi.flatMap((item) => (item.type === 'event' ? [[toEventSelector(item), item]] : [])));

const EVENTS: Record<Contract, Map<string, AbiEvent>> = {
  BlokzGame: bySelector(sdk.gameAbi),
  BlokzDuel: bySelector(sdk.duelAbi),
  PlayKeys: bySelector(sdk.playKeysAbi),
  BlokzTrophy: bySelector(sdk.trophyAbi),
  Parents: bySelector(sdk.parentsAbi),
  BlokzArena: bySelector(sdk.arenaAbi),
  Beacon: bySelector(sdk.beaconAbi),
  Fuel: bySelector(sdk.fuelAbi),
  Timelock: bySelector(sdk.timelockAbi),
};

export function contractsOf({
  addresses,
  parents,
  arena,
  beacon,
  fuel,
  timelock,
}: Deployment): Partial<Record<Contract, Address>> {
  const { BlokzGame, BlokzDuel, PlayKeys, BlokzTrophy } = addresses;
  return {
    BlokzGame,
    BlokzDuel,
    PlayKeys,
    BlokzTrophy,
    Parents: parents,
    BlokzArena: arena,
    Beacon: beacon,
    Fuel: fuel,
    ...(timelock && { Timelock: timelock }),
  };
}

function subjectOf(contract: Contract, name: string, args: Args): string {
  if (/^(EntryRestored|PlayerBanned|PlayerUnbanned)$/.test(name)) return `standing:${args.player}`;
  if (/^(Credited|Claimed)$/.test(name)) return `credit:${contract}:${args.token}:${args.account}`;
  if (name === 'SeedCommitted') return `seed:${args.player}:${args.seedHash}`;
  if (name === 'DealRecorded') return `deal:${args.dealSeed}`;
  if (contract === 'PlayKeys') return `keys:${args.player}`;
  if (contract === 'Timelock') return 'admin:timelock';
  if (contract === 'Beacon') return 'beacon';
  if (name.startsWith('Tank')) return `tank:${args.id}`;
  if (contract === 'Fuel')
    return 'scope' in args ? `fuel:${args.scope}:${args.player ?? args.payer}` : 'admin';
  if (name === 'TurnsSealed') return `seals:${args.id}`;
  const party = args.player ?? args.creator ?? args.sponsor ?? args.account;
  if (contract === 'BlokzGame' && 'id' in args && party) return partOf(args.id, party);
  if ('gameId' in args) return `game:${args.gameId}`;
  if ('id' in args) return `${contract === 'BlokzDuel' ? 'duel' : 'tournament'}:${args.id}`;
  if ('tokenId' in args) return `trophy:${args.tokenId}`;
  if ('guest' in args) return `guest:${args.guest}`;
  return /^(ApprovalForAll|ProtocolRevenueWithdrawn)$/.test(name) ? 'other' : 'admin';
}

/** Decodes logs. An event that this release's ABIs lack is kept undecoded, under the name `Unknown`. */
export async function toEvents(
  chain: Deployment,
  logs: Log<bigint, number, false>[],
): Promise<ChainEvent[]> {
  const contracts = Object.entries(contractsOf(chain)) as [Contract, Address][];
  // Not every node puts a block's time in its logs.
  const untimed = new Set(logs.filter((log) => !log.blockTimestamp).map((log) => log.blockNumber));
  const headers = await Promise.all(
    [...untimed].map((blockNumber) => getBlock(chain.client, { blockNumber })),
  );
  const times = new Map(headers.map(({ number, timestamp }) => [number, timestamp]));

  return logs.map(({ address, topics, data, blockNumber, ...log }) => {
    const [contract] = contracts.find(([, ours]) => isAddressEqual(ours, address))!;
    const known = EVENTS[contract].get(topics[0]!);
    const name = known?.name ?? 'Unknown';
    const args = (
      known ? (decodeEventLog({ abi: [known], topics, data }).args ?? {}) : { topics, data }
    ) as Args;
    return {
      id: firstIdOf(blockNumber) + BigInt(log.logIndex),
      time: Number(log.blockTimestamp || times.get(blockNumber)),
      hash: log.transactionHash,
      contract,
      name,
      args,
      subject: known ? subjectOf(contract, name, args) : 'other',
    };
  });
}
