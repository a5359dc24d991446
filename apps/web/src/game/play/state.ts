import {
  canPlaceAny,
  cloneGrid,
  GameSession,
  RULES_VERSION,
  trioSource,
  knownTrios,
  type Deal,
} from '@blokaz/engine';
import type { Placement, Scene } from '../canvas/scene.ts';
import { readDeal, readGrid, readMoves, type Script } from '../runs/script.ts';

/** A game at one moment. It is immutable, so React and the canvas can share it. */
export interface GameState extends Pick<
  Scene,
  'grid' | 'tray' | 'fits' | 'marks' | 'placement' | 'streak'
> {
  score: number;
  movesWithoutClear: number;
  moveCount: number;
  lines: number;
  longestCombo: number;
  isOver: boolean;
}

function snapshot(session: GameSession, placement?: Placement): GameState {
  const { grid, currentPieces: tray } = session;
  return {
    grid: cloneGrid(grid),
    tray,
    fits: tray.map((piece) => canPlaceAny(grid, [piece])),
    placement,
    score: session.score,
    streak: session.comboStreak,
    movesWithoutClear: session.movesWithoutClear,
    moveCount: session.piecesPlaced,
    lines: session.totalLines,
    longestCombo: session.longestStreak,
    isOver: session.isGameOver,
  };
}

function continues(before: Script, next: Script): boolean {
  return (
    next.moveLimit === before.moveLimit &&
    next.rulesVersion === before.rulesVersion &&
    next.startGrid === before.startGrid &&
    typeof next.deal === typeof before.deal &&
    String(next.deal).startsWith(String(before.deal)) &&
    String(next.trios ?? '').startsWith(String(before.trios ?? '')) &&
    next.moves.startsWith(before.moves)
  );
}

/**
 * Makes a function that takes a deal and its moves, and returns the state after them. It caches its session between
 * calls, so a script that adds one move replays only that move.
 */
export function createFollower(): (script: Script) => GameState {
  let last: { script: Script; session: GameSession; state: GameState } | undefined;
  let seeds: bigint[] = [];
  let dealt: (readonly string[])[] = [];
  const countOf = ({ deal, trios }: Script): number => (trios ?? deal).length;

  function startSession(script: Script, deal: Deal): GameSession {
    const trios = script.trios
      ? knownTrios(dealt)
      : trioSource(typeof deal === 'bigint' ? deal : seeds);
    return new GameSession(0n, { ...script, startGrid: readGrid(script.startGrid), trios });
  }

  return (script) => {
    const before = last && continues(last.script, script) ? last : undefined;
    const added = script.moves.slice(before?.script.moves.length);
    if (before && added === '' && countOf(script) === countOf(before.script)) return before.state;

    const deal = readDeal(script);
    if (!before) [seeds, dealt] = [[], []];
    dealt.push(...(script.trios ?? []).slice(dealt.length));
    if (typeof deal !== 'bigint') seeds.push(...deal.slice(seeds.length));
    const session = before?.session ?? startSession(script, deal);
    session.deal();

    const moves = readMoves(added);
    const count = moves.filter(({ pieceIndex }) => pieceIndex < 3).length;
    let placement = count === 0 ? before?.state.placement : undefined;
    for (const move of moves) {
      if (move.pieceIndex === 3) {
        session.losePieces();
        continue;
      }
      const piece = session.currentPieces[move.pieceIndex]!;
      const result = session.placePiece(move.pieceIndex, move.row, move.col);
      if (!result.success) throw new Error(`A saved move is illegal: ${result.error}`);
      if (before && count === 1) {
        const { linesCleared: lines, scoreEvent } = result;
        placement = { ...move, piece, gridBefore: before.state.grid, lines, scoreEvent };
      }
    }
    last = { script, session, state: snapshot(session, placement) };
    return last.state;
  };
}

/** An empty board with nothing dealt. */
export const NO_GAME: Script = { rulesVersion: RULES_VERSION, deal: [], moves: '' };
