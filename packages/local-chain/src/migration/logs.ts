// Reads and replaces the logs in a saved state. Block headers stay as they are, so no block's hash changes.
// Their blooms and receipt roots then describe the old logs, and anvil uses neither to find a log.
import {
  decodeEventLog,
  encodeAbiParameters,
  encodeEventTopics,
  isAddressEqual,
  toEventSelector,
  type AbiEvent,
  type Address,
  type ContractEventArgsFromTopics,
  type DecodeEventLogReturnType,
} from 'viem';
import type { SavedLog, State } from '../state.ts';

type SavedEvent<Events extends readonly AbiEvent[]> = DecodeEventLogReturnType<Events> & {
  log: SavedLog;
  block: bigint;
  time: bigint;
};

/** A log without its address. */
type LogBody = Omit<SavedLog, 'address'>;

/** Maps each log that changes to the logs that replace it. An empty list deletes the log. */
export type Replacements = Map<SavedLog, LogBody[]>;

/** A contract's logs of these events, oldest first. */
export function readEvents<const Events extends readonly AbiEvent[]>(
  { blocks = [], transactions = [] }: State,
  address: Address,
  events: Events,
): SavedEvent<Events>[] {
  const bySelector = new Map(events.map((event) => [toEventSelector(event), event]));
  const times = new Map(blocks.map(({ header }) => [Number(header.number), header.timestamp]));
  const inOrder = [...transactions].sort(
    (a, b) =>
      a.block_number - b.block_number || a.info.transaction_index - b.info.transaction_index,
  );
  return inOrder.flatMap(({ block_number: block, receipt }) =>
    receipt.logs.flatMap((log) => {
      const event = bySelector.get(log.topics[0]);
      if (!event || !isAddressEqual(log.address, address)) return [];
      return {
        ...decodeEventLog({ ...log, abi: [event] }),
        log,
        block: BigInt(block),
        time: BigInt(times.get(block)!),
      } as SavedEvent<Events>;
    }),
  );
}

export function encodeLog<const Event extends AbiEvent>(
  event: Event,
  args: ContractEventArgsFromTopics<[Event]>,
): LogBody {
  const values = args as Record<string, unknown>;
  const inData = event.inputs.filter(({ indexed }) => !indexed);
  return {
    topics: encodeEventTopics({ abi: [event as AbiEvent], args: values }) as LogBody['topics'],
    data: encodeAbiParameters(
      inData,
      inData.map(({ name }) => values[name!]),
    ),
  };
}

export function replaceLogs({ transactions = [] }: State, replacements: Replacements): void {
  for (const { receipt } of transactions)
    receipt.logs = receipt.logs.flatMap(
      (log) => replacements.get(log)?.map((body) => ({ ...log, ...body })) ?? log,
    );
}
