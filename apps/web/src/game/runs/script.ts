// A game as the app writes it down, in text, and the way to and from the engine's `Replay`.
import { splitTurns, type Deal, type Grid, type Move, type Replay } from '@blokaz/engine';
import { toHex32, type Hex } from '../../platform/storage/hex.ts';

export function writeDeal(deal: Deal): Hex | Hex[] {
  return typeof deal === 'bigint' ? toHex32(deal) : deal.map(toHex32);
}

export function readDeal({ deal }: Pick<Script, 'deal'>): Deal {
  return typeof deal === 'string' ? BigInt(deal) : deal.map(BigInt);
}

export function writeMoves(moves: readonly Move[]): string {
  return moves.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`).join('');
}

export function readMoves(text: string): Move[] {
  return Array.from({ length: text.length / 3 }, (_, index) => ({
    pieceIndex: Number(text[index * 3]),
    row: Number(text[index * 3 + 1]),
    col: Number(text[index * 3 + 2]),
  }));
}

export function readGrid(text: string | undefined): Grid | undefined {
  return text === undefined ? undefined : Uint8Array.from(text, Number);
}

/** A special move in a script, which ends a turn early and discards the tray's pieces. No real move has slot 3. */
export const LOSE_PIECES = '300';

/** The fields that determine a game's board. */
export interface Script extends Pick<Replay, 'rulesVersion' | 'trios'> {
  deal: Hex | Hex[];
  /** Three digits a move: slot, row, column. */
  moves: string;
  moveLimit?: number;
  /** A colour id for each cell. */
  startGrid?: string;
}

export function replayOf(script: Script): Replay {
  return {
    rulesVersion: script.rulesVersion,
    deal: readDeal(script),
    moves: readMoves(script.moves),
    startGrid: readGrid(script.startGrid),
  };
}

export function scriptOf(replay: Replay): Script {
  const { rulesVersion, deal, startGrid, placed, trios } = replay;
  const turns =
    placed &&
    splitTurns(replay).map((moves) => writeMoves(moves) + (moves.length < 3 ? LOSE_PIECES : ''));
  return {
    rulesVersion,
    deal: writeDeal(deal),
    moves: turns?.join('') ?? writeMoves(replay.moves),
    startGrid: startGrid?.join(''),
    trios,
  };
}
