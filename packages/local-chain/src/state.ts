import { gunzipSync, gzipSync } from 'node:zlib';
import type { Address, Hex, TestClient } from 'viem';

/** By address, in lower case. A slot and its value are each 32 bytes. */
export type Accounts = Record<
  string,
  { nonce: number; balance: Hex; code: Hex; storage: Record<Hex, Hex> }
>;

export interface SavedLog {
  address: Address;
  topics: [Hex, ...Hex[]];
  data: Hex;
}

/** The parts of anvil's state that we read or change. The rest is passed through unchanged. */
export interface State {
  accounts: Accounts;
  /** Null, with no blocks or transactions, in a state that holds only accounts. */
  best_block_number: number | null;
  block: object | null;
  blocks?: { header: { number: Hex; timestamp: Hex }; transactions: unknown[] }[];
  /** In no order. */
  transactions?: {
    block_number: number;
    info: { transaction_index: number; traces: unknown[] };
    receipt: { logs: SavedLog[] };
  }[];
}

/** As far back as the BLOCKHASH opcode sees. */
const RECENT_BLOCKS = 256;

/** The whole chain, as gzipped JSON. */
export async function dumpState(client: TestClient): Promise<Buffer> {
  return Buffer.from((await client.dumpState()).slice(2), 'hex');
}

export function unpackState(dump: Buffer): State {
  return JSON.parse(gunzipSync(dump).toString());
}

export function loadState(client: TestClient, state: State): Promise<void> {
  const dump = gzipSync(JSON.stringify(state), { level: 1 });
  return client.loadState({ state: `0x${dump.toString('hex')}` });
}

/** Drops what no game needs: call traces, and old blocks with nothing in them. Logs and receipts stay. */
function prune(state: State): State {
  const oldest = (state.best_block_number ?? 0) - RECENT_BLOCKS;
  return {
    ...state,
    blocks: state.blocks?.filter(({ header, transactions }) => {
      const number = Number(header.number);
      return transactions.length > 0 || number >= oldest || number === 0;
    }),
    transactions: state.transactions?.map((mined) => ({
      ...mined,
      info: { ...mined.info, traces: [] },
    })),
  };
}

/** Replaces all that anvil holds with a saved chain, pruned. */
export async function restoreState(client: TestClient, state: State): Promise<void> {
  await client.request({ method: 'anvil_reset', params: [] } as never);
  await loadState(client, prune(state));
  // After a load, BLOCKHASH gives made-up values. A rollback makes anvil read the blocks' real hashes.
  await client.mine({ blocks: 1 });
  await client.request({ method: 'anvil_rollback', params: [1] } as never);
}
