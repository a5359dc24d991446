import { arenaReplay, RULES_VERSION, type Move } from '@blokaz/engine';
import { LOSE_PIECES } from '../../../game/play/state.ts';
import { writeDeal, writeMoves, type Script } from '../../../game/runs/run.ts';
import type { SavedArena } from './savedArenas.ts';

export type DealSeeds = SavedArena['dealSeeds'];

/** As far as the deal is known. A round with no moves does not need its own, unless it is the last. */
function dealFor(dealSeeds: DealSeeds, turns: (number | null)[]): bigint[] {
  const isNeeded = (round: number): boolean => Boolean(turns[round]) || round === turns.length - 1;
  const gap = turns.findIndex((_, round) => !dealSeeds[round] && isNeeded(round));
  return turns.slice(0, gap < 0 ? undefined : gap).map((_, round) => BigInt(dealSeeds[round] ?? 0));
}

/**
 * What the game screen follows. With `isLastOpen`, the last turn's other pieces stay in the tray.
 *
 * @returns `lastMoves` are that turn's legal moves.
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
