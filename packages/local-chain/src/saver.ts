import { keccak256, type Block, type Hash, type Hex, type TestClient } from 'viem';
import { getBlock, sendRawTransaction } from 'viem/actions';
import { PINNABLE_BLOCKS } from './anvil.ts';
import type { Folder, Tick } from './folder.ts';
import { dumpState, restoreState } from './state.ts';

/** Keeps a data folder in sync with an anvil. It is unrelated to the server's keeper. Calls must not overlap. */
export interface Saver {
  /** Loads the folder's chain into anvil. Returns false if the folder has none. */
  restore(): Promise<boolean>;
  saveAll(): Promise<void>;
  /** Saves the blocks that have come since the last save, if any have. */
  saveBlocks(): Promise<void>;
  shouldCompact(): boolean;
  /** Frees the memory and the disk that old empty blocks take. */
  compact(): Promise<void>;
}

/** The most blocks that a restore has to mine again. */
const MAX_TICKS = 120;
/** A quarter of an hour of blocks. Anvil never drops a block by itself, so compaction is what bounds its memory. */
const BLOCKS_PER_COMPACTION = 900n;

async function mineAgain(client: TestClient, ticks: Tick[]): Promise<void> {
  await client.setAutomine(false);
  let newest: Pick<Tick, 'number' | 'timestamp'> = await getBlock(client);
  for (const tick of ticks) {
    if (tick.number !== newest.number + 1n || tick.timestamp < newest.timestamp) continue;
    await client.setNextBlockBaseFeePerGas(tick);
    await client.setNextBlockTimestamp(tick);
    for (const serializedTransaction of tick.transactions)
      await sendRawTransaction(client, { serializedTransaction });
    await client.mine({ blocks: 1 });
    newest = tick;
  }
}

/** Returns undefined if one was sent for an impersonated account: it has no real signature, so cannot be sent again. */
async function readSigned(client: TestClient, hashes: Hash[]): Promise<Hex[] | undefined> {
  const read = (hash: Hash): Promise<Hex | null> =>
    client.request({ method: 'eth_getRawTransactionByHash', params: [hash] } as never);
  const signed = await Promise.all(hashes.map(read));
  return signed.every((raw, index) => raw && keccak256(raw) === hashes[index])
    ? (signed as Hex[])
    : undefined;
}

export function createSaver(client: TestClient, folder: Folder): Saver {
  let saved: Block<bigint, false, 'latest'> | undefined;
  let tickCount = 0;
  let compactedAt: bigint | undefined;

  async function restore(): Promise<boolean> {
    const isSaved = await folder.loadState((state) => restoreState(client, state));
    if (isSaved) await mineAgain(client, folder.readTicks());
    return isSaved;
  }

  async function saveAll(): Promise<void> {
    // Read the block before dumping: if another is mined in between, the dump holds more than we record, never less.
    const newest = await getBlock(client);
    folder.saveState(await dumpState(client));
    saved = newest;
    tickCount = 0;
    compactedAt ??= newest.number;
  }

  return {
    restore,
    saveAll,
    async saveBlocks() {
      const newest = await getBlock(client);
      if (newest.hash === saved?.hash) return;
      const isNext = newest.parentHash === saved?.hash && tickCount < MAX_TICKS;
      const transactions = isNext && (await readSigned(client, newest.transactions));
      if (!transactions) return saveAll();
      folder.saveTick({ ...newest, baseFeePerGas: newest.baseFeePerGas!, transactions });
      saved = newest;
      tickCount++;
    },
    // Compaction restores the chain, which keeps past states only for the blocks that it mines again. So
    // wait until the last `PINNABLE_BLOCKS` blocks are all ticks, and reads of recent blocks keep working. If that
    // does not happen, compact anyway after twice the usual interval.
    shouldCompact: () =>
      saved!.number - compactedAt! >=
      BLOCKS_PER_COMPACTION * (tickCount < PINNABLE_BLOCKS ? 2n : 1n),
    async compact() {
      await restore();
      compactedAt = undefined;
      await saveAll();
    },
  };
}
