import { findFoundry } from '@blokaz/local-chain';
import { execa } from 'execa';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Abi, Hex } from 'viem';

export const CONTRACTS_DIR = fileURLToPath(new URL('..', import.meta.url));

/** Runs forge in the contracts' folder, and throws if it fails. `isQuiet` keeps its output for the error. */
export async function forge(
  args: string[],
  { env = {}, isQuiet = false }: { env?: Record<string, string>; isQuiet?: boolean } = {},
): Promise<void> {
  await execa(findFoundry('forge', import.meta.url), args, {
    cwd: CONTRACTS_DIR,
    env,
    stdio: isQuiet ? 'pipe' : 'inherit',
  });
}

export function readArtifact(name: string): { abi: Abi; bytecode: Hex; runtime: Hex } {
  const path = `${CONTRACTS_DIR}out/${name}.sol/${name}.json`;
  const { abi, bytecode, deployedBytecode } = JSON.parse(readFileSync(path, 'utf8'));
  return { abi, bytecode: bytecode.object, runtime: deployedBytecode.object };
}
