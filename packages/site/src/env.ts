import { parse, populate } from 'dotenv';
import { existsSync, readFileSync } from 'node:fs';

/** Loads a `.env` file, if it exists. Variables that are already set keep their values. */
export function loadEnvFile(path: string, env: NodeJS.ProcessEnv = process.env): void {
  if (existsSync(path)) populate(env as Record<string, string>, parse(readFileSync(path)));
}
