import { loadSettings } from '@blokaz/site';
import { execa, ExecaError } from 'execa';
import { constants, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs one of the workspace's tools at its root, and throws if it fails. */
export async function run(tool: string, ...args: string[]): Promise<void> {
  await execa(tool, args, { cwd: ROOT, preferLocal: true, stdio: 'inherit' });
}

/** The same at the lowest priority. Its output is printed at its end, so that it does not mix with another's. */
export async function runInSpareTime(tool: string, ...args: string[]): Promise<void> {
  const child = execa(tool, args, { cwd: ROOT, preferLocal: true, all: true });
  setPriority(child.pid!, constants.priority.PRIORITY_LOW);
  console.log((await child).all);
}

/** Runs a script's work with `.env` loaded. A failure is printed without a stack, and fails the script. */
export async function script(work: () => Promise<unknown>): Promise<void> {
  try {
    loadSettings(ROOT);
    await work();
  } catch (error) {
    console.error((error as Error).message);
    process.exit((error instanceof ExecaError && error.exitCode) || 1);
  }
}
