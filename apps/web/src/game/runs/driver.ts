import type { Blokaz } from '@blokaz/sdk';
import type { Address } from 'viem';
import { deploymentOf } from '../../chain/reading/connection.ts';
import type { Errands } from '../../chain/sending/errands.ts';
import { runSlot, type RunSlot } from './machine.ts';

/** What every driver is created with. */
export interface DriverSetting {
  blokaz: Blokaz;
  errands: Errands;
  slot: RunSlot;
  player: Address;
}

/** The slot of a player's games in a tournament, or of their last ranked one from an earlier release. */
export function recordedSlot(blokaz: Blokaz, player: Address, tournamentId?: bigint): RunSlot {
  const contest = tournamentId === undefined ? 'ranked' : `tournament:${tournamentId}`;
  return runSlot(`${deploymentOf(blokaz)}:${player}:${contest}`);
}
