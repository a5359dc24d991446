import { parse, populate } from 'dotenv';
import { existsSync, readFileSync } from 'node:fs';

/** Adds a `.env` file's variables, if there is such a file, to those that are not set already. */
export function loadEnvFile(path: string, env: NodeJS.ProcessEnv = process.env): void {
  if (existsSync(path)) populate(env as Record<string, string>, parse(readFileSync(path)));
}
