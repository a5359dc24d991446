import type { Relayers } from '@blokaz/sdk';
import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { LocalAccount } from 'viem';
import type { Db } from '../db/database.ts';
import type { Deployment } from '../deployment.ts';
import type { Limits } from '../settings.ts';
import type { Head } from './head.ts';

/** All that the sponsor works with. */
export interface SponsorContext {
  db: Db;
  chain: Deployment;
  /** The key that signs and sends transactions: one of the two `relayers`. */
  account: LocalAccount;
  relayers: Relayers;
  limits: Limits;
  log: Logger;
  readHead(): Promise<Head>;
}

/** Where a request came from. */
export interface Caller {
  /** The id under which its quota is counted: its Farcaster account, or else a hash of its IP address. */
  origin: string;
  isSignedIn: boolean;
  /** The operator has turned entry fees and stakes off where it came from. */
  isFreeOnly?: boolean;
}

export type FindCaller = (request: IncomingMessage) => Promise<Caller>;
