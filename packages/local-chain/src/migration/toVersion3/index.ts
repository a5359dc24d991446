import type { Genesis } from '../../genesis.ts';
import type { State } from '../../state.ts';
import { proxiesToMigrate } from '../proxies.ts';
import { migrateArenas } from './arenas.ts';
import { foldClaimLogs } from './claimLogs.ts';
import { foldDuelLogs } from './duelLogs.ts';
import { foldGameLogs } from './gameLogs.ts';
import { markUsedRoots } from './roots.ts';
import { recordStoppages } from './stoppages.ts';
import { foldTournamentLogs } from './tournamentLogs.ts';
import { migrateTournaments } from './tournaments.ts';

/**
 * Version 3 has one kind of tournament, and one event for each fact. A version 2 chain that began as version 1 has
 * logs of both versions. The older logs hold less, so any value that a log lacks is always read from storage.
 */
export function toVersion3(state: State, genesis: Genesis): void {
  const { BlokzGame, BlokzDuel, BlokzArena, Fuel, FeeCurrencyDirectory } = genesis.addresses;
  const proxies = proxiesToMigrate(state, genesis);
  for (const proxy of proxies) {
    recordStoppages(state, proxy);
    foldClaimLogs(state, proxy);
  }
  if (proxies.includes(BlokzGame)) {
    migrateTournaments(state, BlokzGame);
    foldTournamentLogs(state, BlokzGame);
    foldGameLogs(state, BlokzGame);
  }
  if (proxies.includes(BlokzDuel)) {
    foldDuelLogs(state, BlokzDuel);
    markUsedRoots(state, BlokzDuel);
  }
  migrateArenas(state, BlokzArena, BlokzGame);
  // These two contracts are new in version 3, so copy them, with their storage and balance, from a new chain.
  for (const address of [Fuel, FeeCurrencyDirectory].map((one) => one.toLowerCase()))
    state.accounts[address] = genesis.accounts[address]!;
}
