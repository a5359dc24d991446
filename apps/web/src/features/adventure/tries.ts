import { RELAXED_RULES_VERSION, type Move } from '@blokaz/engine';
import * as v from 'valibot';
import { runSlot, type RunSlot } from '../../game/runs/machine.ts';
import type { Run } from '../../game/runs/run.ts';
import { readDeal, readMoves, writeDeal } from '../../game/runs/script.ts';
import { personal } from '../../platform/storage/personal.ts';
import { LEVELS } from './generated/levels.ts';
import { levelSchema, type Level } from './level.ts';
import { keepStars } from './savedAdventure.ts';
import { Standing } from './standing.ts';

/** A copy of each level as it was when its run began. A run stores no goals, and a release may change the level. */
const dealt = personal(
  'dealt-levels',
  v.object({ version: v.literal(1), byLevel: v.record(v.string(), levelSchema) }),
  { version: 1, byLevel: {} },
);

/** A slot for each level, so that opening one never ends a try at another. */
export function levelSlot(number: number): RunSlot {
  return runSlot(`level:${number}`);
}

export function startLevel(number: number): void {
  const level = LEVELS[number - 1]!;
  dealt.update((all) => ({ ...all, byLevel: { ...all.byLevel, [number]: level } }));
  levelSlot(number).begin({
    rulesVersion: RELAXED_RULES_VERSION,
    level: number,
    deal: writeDeal(BigInt(level.deal)),
    startGrid: level.grid,
    moveLimit: level.moves[0],
  });
}

export function isUnderWay(run: Run | null): run is Run {
  return run?.status === 'playing' && run.moves !== '';
}

/** For a player who has chosen a level: starts it, unless a try at it is under way. */
export function enterLevel(number: number): void {
  if (!isUnderWay(levelSlot(number).get())) startLevel(number);
}

/** A run's state, or `undefined` if neither the saved copy nor the current level matches the run. */
export function standingOf(run: Run): Standing | undefined {
  const isSource = (level: Level | undefined): boolean =>
    level !== undefined &&
    level.grid === run.startGrid &&
    level.moves[0] === run.moveLimit &&
    BigInt(level.deal) === readDeal(run);
  const level = [dealt.get().byLevel[run.level!], LEVELS[run.level! - 1]].find(isSource);
  return level && new Standing(level, readMoves(run.moves));
}

/** If the level's run has met its goals, saves the stars and ends the run. It is safe to call again. */
export function settleLevel(number: number): void {
  const slot = levelSlot(number);
  const run = slot.get();
  const stars = run && standingOf(run)?.stars;
  if (!stars) return;
  keepStars(number, stars);
  slot.apply(run, 'end');
}

/** Plays a move. If the move wins, its stars are saved straight away, before anything is shown. */
export function playMove(run: Run, move: Move): void {
  levelSlot(run.level!).move(run, move);
  settleLevel(run.level!);
}
