import type { Deal } from '@blokaz/engine';
import { runSlot, type RunSlot } from './machine.ts';
import { writeDeal, type Run } from './run.ts';

/** A slot for each deal, so that opening one link never ends the game from another. */
export function challengeName(deal: Deal): string {
  const seeds = [deal].flat();
  return `deal:${seeds[0]!.toString(36)}:${seeds.length}`;
}

export function challengeSlot(deal: Deal): RunSlot {
  return runSlot(challengeName(deal));
}

/** A Live game's deal ends with its last trio. */
export function challengeFields(deal: Deal): Pick<Run, 'deal' | 'moveLimit'> {
  return {
    deal: writeDeal(deal),
    moveLimit: typeof deal === 'bigint' ? undefined : deal.length * 3,
  };
}
