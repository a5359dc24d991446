import { NETWORKS } from '@blokaz/sdk';
import { parse, populate } from 'dotenv';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ADDRESS_NAMES, readNetworkName, type Env } from './config.ts';

function readRecord(path: string): Record<string, string | number | undefined> {
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  } catch (cause) {
    throw new Error(`${path} is damaged. Put back the committed copy.`, { cause });
  }
}

/** Fills in the addresses and the first block that the deploy script recorded for `NETWORK`, if it is named. */
function loadDeployment(folder: string, env: Env): void {
  if (!env.NETWORK?.trim()) return;
  const records = env.DEPLOYMENTS_DIR?.trim() || 'contracts/deployments';
  const stem = resolve(folder, records, String(NETWORKS[readNetworkName(env)].id));
  const record = { ...readRecord(`${stem}.start.json`), ...readRecord(`${stem}.json`) };
  const game = String(record.BlokzGame ?? '').toLowerCase();
  // The record says nothing about other contracts that the environment names.
  if (!game || (env.BLOKZ_GAME_ADDRESS?.trim().toLowerCase() || game) !== game) return;
  for (const [key, name] of Object.entries({ ...ADDRESS_NAMES, firstBlock: 'FIRST_BLOCK' }))
    env[name] = env[name]?.trim() || String(record[key] ?? '');
}

/** Adds a folder's `.env` to the environment, and then its deployment. A variable that is set keeps its value. */
export function loadSettings(folder: string, env: Env = process.env): void {
  const path = resolve(folder, '.env');
  if (existsSync(path)) populate(env as Record<string, string>, parse(readFileSync(path)));
  loadDeployment(folder, env);
}
