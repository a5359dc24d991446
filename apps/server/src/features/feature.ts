import type { Address } from 'viem';
import type { Chores } from '../chores.ts';
import type { Db } from '../db/database.ts';
import type { Handler } from '../http/handler.ts';
import type { Index } from '../indexer/follow.ts';
import type { Services } from '../services.ts';
import type { FindCaller } from '../sponsor/context.ts';
import type { Sponsor } from '../sponsor/sponsor.ts';

/** What a feature is started with. */
export interface Context extends Services {
  index: Index;
  /** Missing on a server that pays no fees. */
  sponsor?: Sponsor;
  findCaller: FindCaller;
}

/** How to export and delete each kind of data kept about a player. The key is its name in the player's download. */
export type PersonalData = Record<
  string,
  {
    export(db: Db, player: Address): Promise<unknown>;
    forget(db: Db, player: Address): Promise<unknown>;
  }
>;

/** All that a feature gives the server. Each folder here has a `feature.ts` that makes one. */
export interface Feature {
  handlers?: Handler[];
  chores?: Chores;
  personalData?: PersonalData;
  /** Stops whatever it runs in the background. */
  stop?(): Promise<void>;
}
