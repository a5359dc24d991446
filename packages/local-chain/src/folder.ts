// A data folder holds:
//   chain.json.gz  anvil's whole state, replaced in one step every two minutes
//   ticks          a line for each block since then, which is enough to mine it again
//   lock           held by the one process that may write here
//   chain.json     the state as release 0.1 kept it: read until there is a newer one, and never written
import { writeFileSync as writeAtomically } from 'atomically';
import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { HttpRequestError, type Hex } from 'viem';
import { unpackState, type State } from './state.ts';

/** A block. Given the same parent, mining a block with these values gives the same hash. */
export interface Tick {
  number: bigint;
  timestamp: bigint;
  baseFeePerGas: bigint;
  /** Signed, and in the block's order. */
  transactions: Hex[];
}

export interface Folder {
  /** Passes the saved state to `load`. Returns false if no block has ever been saved here. */
  loadState(load: (state: State) => Promise<void>): Promise<boolean>;
  /** Some ticks may be older than the saved state, if the last save was interrupted. */
  readTicks(): Tick[];
  saveState(dump: Buffer): void;
  saveTick(tick: Tick): void;
  close(): void;
}

function damaged(path: string, cause: unknown): Error {
  return new Error(
    `The saved chain in ${path} is cut short or damaged. It has been left as it is. Put back a copy of it, or start a new chain in another folder with --data.`,
    { cause },
  );
}

function openLock(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true });
    return openSync(join(folder, 'lock'), 'a');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(
      `The chain cannot be kept in ${folder} (${code}). Choose a folder with --data.`,
      {
        cause,
      },
    );
  }
}

/**
 * Locks a data folder for this process. The operating system releases the lock when the
 * process ends, even in a crash.
 */
export async function openFolder(folder: string): Promise<Folder> {
  // Loaded on demand: it is a native module, and code that opens no folder should work even if it cannot load.
  const { tryLock } = await import('fs-native-extensions');
  const lock = openLock(folder);
  if (!tryLock(lock)) {
    closeSync(lock);
    throw new Error(
      `Another \`blokaz play\` is using ${folder}. Stop it, or choose another folder with --data.`,
    );
  }
  const statePath = join(folder, 'chain.json.gz');
  const releasedPath = join(folder, 'chain.json');
  const ticksPath = join(folder, 'ticks');
  appendFileSync(ticksPath, '');

  return {
    async loadState(load) {
      const path = [statePath, releasedPath].find(existsSync);
      if (!path) return false;
      const bytes = readFileSync(path);
      try {
        const state: State = path === statePath ? unpackState(bytes) : JSON.parse(String(bytes));
        if (state.block === null) return false;
        await load(state);
        return true;
      } catch (cause) {
        // If anvil did not answer, that does not show that the file is damaged.
        throw cause instanceof HttpRequestError ? cause : damaged(path, cause);
      }
    },
    readTicks: () =>
      // Skip a line with no newline. A crash interrupted its write, so no client has seen its block.
      [...readFileSync(ticksPath, 'utf8').matchAll(/^(\d+) (\d+) (\d+)([ x\da-f]*)\n/gm)].map(
        (line) => ({
          number: BigInt(line[1]!),
          timestamp: BigInt(line[2]!),
          baseFeePerGas: BigInt(line[3]!),
          transactions: line[4]!.split(' ').slice(1) as Hex[],
        }),
      ),
    saveState(dump) {
      // A fixed name for the temporary file, so that repeated crashes do not leave many of them.
      writeAtomically(statePath, dump, { tmpCreate: (path) => `${path}.new` });
      truncateSync(ticksPath);
    },
    saveTick({ number, timestamp, baseFeePerGas, transactions }) {
      const line = `${[number, timestamp, baseFeePerGas, ...transactions].join(' ')}\n`;
      // An empty block that a power cut loses is soon made up for.
      appendFileSync(ticksPath, line, { flush: transactions.length > 0 });
    },
    close: () => closeSync(lock),
  };
}
