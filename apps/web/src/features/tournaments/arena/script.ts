import { arenaReplay, RULES_VERSION, type Move } from '@blokaz/engine';
import { writeDeal, writeMoves, type Script, LOSE_PIECES } from '../../../game/runs/script.ts';
import type { SavedArena } from './savedArenas.ts';

export type DealSeeds = SavedArena['dealSeeds'];

/** The deal seeds, up to the first that is needed but unknown. Only the last round and those with moves need one. */
function dealFor(dealSeeds: DealSeeds, turns: (number | null)[]): bigint[] {
  const isNeeded = (round: number): boolean => Boolean(turns[round]) || round === turns.length - 1;
  const gap = turns.findIndex((_, round) => !dealSeeds[round] && isNeeded(round));
  return turns.slice(0, gap < 0 ? undefined : gap).map((_, round) => BigInt(dealSeeds[round] ?? 0));
}

/**
 * Builds the script that the game screen plays. With `isLastOpen`, the last turn's unplayed pieces stay in the tray.
 *
 * @returns The script, and in `lastMoves` the last turn's legal moves.
 */
export function toScript(
  dealSeeds: DealSeeds,
  turns: (number | null)[],
  isLastOpen: boolean,
): Script & { lastMoves: Move[] } {
  const deal = dealFor(dealSeeds, turns);
  const { moves, placed } = arenaReplay(
    deal,
    turns.map((turn) => turn ?? 0),
  );
  let text = '';
  let from = 0;
  let lastMoves = [] as Move[];
  for (const [round, count] of placed.entries()) {
    lastMoves = moves.slice(from, (from += count));
    const isOver = !isLastOpen || round < turns.length - 1;
    text += writeMoves(lastMoves) + (isOver && count < 3 ? LOSE_PIECES : '');
  }
  return { rulesVersion: RULES_VERSION, deal: writeDeal(deal), moves: text, lastMoves };
}
