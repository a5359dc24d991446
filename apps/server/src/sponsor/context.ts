import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { LocalAccount } from 'viem';
import type { Db } from '../db/database.ts';
import type { Deployment } from '../deployment.ts';
import type { Limits } from '../settings.ts';
import type { Head } from './head.ts';

/** All that the sponsor works with. */
export interface Context {
  db: Db;
  chain: Deployment;
  account: LocalAccount;
  limits: Limits;
  log: Logger;
  readHead(): Promise<Head>;
}

/** Where a request came from. */
export interface Caller {
  /** What its quota is counted under: its Farcaster account, or else its IP address. */
  origin: string;
  isSignedIn: boolean;
  /** It would rather enter a contest with nothing set aside than be refused. */
  mayGoUnreserved?: boolean;
}

export type FindCaller = (request: IncomingMessage) => Promise<Caller>;
