import { RULES_VERSION, type Replay } from '@blokaz/engine';
import { runSlot, type Fields, type RunSlot } from '../../../game/runs/machine.ts';
import { scriptOf } from '../../../game/runs/script.ts';

/** A slot for each deal and its rules, so that opening one link never ends the game from another. */
export function challengeName({ deal, rulesVersion, startGrid }: Replay): string {
  const seeds = [deal].flat();
  const board = startGrid && BigInt(startGrid.join('')).toString(36);
  const rules = rulesVersion !== RULES_VERSION && `v${rulesVersion}`;
  return `deal:${[seeds[0]!.toString(36), rules, board].filter(Boolean).join('-')}:${seeds.length}`;
}

export function challengeSlot(replay: Replay): RunSlot {
  return runSlot(challengeName(replay));
}

/** The fields for a challenge's run. A Live game's deal has a fixed number of trios, which sets the move limit. */
export function challengeFields(replay: Replay): Fields {
  const { rulesVersion, deal, startGrid } = scriptOf(replay);
  const moveLimit = typeof deal === 'string' ? undefined : deal.length * 3;
  return { rulesVersion, deal, startGrid, moveLimit };
}
