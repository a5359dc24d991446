import type { Logger } from 'pino';
import type { Db } from './db/database.ts';
import type { Deployment } from './deployment.ts';
import type { Settings } from './settings.ts';

/** What every part of the server works with. */
export interface Services {
  db: Db;
  chain: Deployment;
  settings: Settings;
  log: Logger;
}

/** Unix seconds. */
export const now = (): number => Math.floor(Date.now() / 1000);
