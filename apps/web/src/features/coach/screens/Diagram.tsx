import { BOARD_SIZE } from '@blokaz/engine';
import type { ReactNode } from 'react';
import { STONE } from '../../../game/canvas/palette.ts';
import { describeRow } from '../../../game/play/speech.ts';
import type { Picture, Step } from '../picture.ts';
import { describeSteps } from '../words.ts';

const ROWS = Array.from({ length: BOARD_SIZE }, (_, row) => row);

interface CellProps {
  row: number;
  col: number;
  fill: string;
  inset?: number;
  opacity?: number;
}

function Cell({ row, col, fill, inset = 0.05, opacity }: CellProps): ReactNode {
  const side = 1 - 2 * inset;
  const box = { x: col + inset, y: row + inset, width: side, height: side };
  return <rect {...box} rx={0.2 * side} style={{ fill: `var(${fill})`, opacity }} />;
}

const cellsOf = ({ piece, row, col }: Step): [row: number, col: number][] =>
  piece.cells.map(([down, right]) => [row + down, col + right]);

/** A piece with its order number on every cell. A cell is drawn smaller where it covers an earlier, cleared piece. */
function Piece({ steps, index }: { steps: Step[]; index: number }): ReactNode {
  const fill = `--block-${steps[index]!.piece.colorId}`;
  const taken = new Set(steps.slice(0, index).flatMap(cellsOf).map(String));
  return cellsOf(steps[index]!).map(([row, col]) => {
    const isOver = taken.has(String([row, col]));
    return (
      <g key={`${row} ${col}`}>
        {isOver && <Cell row={row} col={col} fill="--board-frame" inset={0.14} />}
        <Cell row={row} col={col} fill={fill} inset={isOver ? 0.19 : 0.05} />
        <text x={col + 0.5} y={row + (isOver ? 0.68 : 0.74)} fontSize={isOver ? 0.55 : 0.7}>
          {index + 1}
        </text>
      </g>
    );
  });
}

function Clears({ cleared: { rows, cols } }: Pick<Step, 'cleared'>): ReactNode {
  return [
    ...rows.map((y) => ({ x: 0, y, width: BOARD_SIZE, height: 1 })),
    ...cols.map((x) => ({ x, y: 0, width: 1, height: BOARD_SIZE })),
  ].map((box, index) => <rect key={index} {...box} rx={0.22} />);
}

/** A small board that shows a turn's pieces in order and the lines that they clear, or with `isAfter`, the result. */
export function Diagram({ picture, isAfter }: { picture: Picture; isAfter: boolean }): ReactNode {
  const { before, steps, after } = picture;
  const label = isAfter
    ? ROWS.map((row) => describeRow(after, row)).join('. ')
    : describeSteps(picture);
  return (
    <svg role="img" aria-label={label} viewBox="-0.2 -0.2 9.4 9.4" className="w-full">
      <rect x={-0.2} y={-0.2} width={9.4} height={9.4} rx={0.4} className="fill-(--board-frame)" />
      {Array.from(isAfter ? after : before, (colorId, cell) => {
        const spot = { row: Math.floor(cell / BOARD_SIZE), col: cell % BOARD_SIZE };
        const empty = cell % 2 === 0 ? '--board-even' : '--board-odd';
        const fill = colorId === 0 ? empty : `--block-${isAfter ? colorId : STONE}`;
        return <Cell key={cell} {...spot} fill={fill} />;
      })}
      {!isAfter && (
        <>
          <g aria-hidden textAnchor="middle" className="fill-(--board-frame) font-bold">
            {steps.map((step, index) => (
              <Piece key={step.pieceIndex} steps={steps} index={index} />
            ))}
          </g>
          <g strokeWidth={0.1} className="fill-none stroke-(--board-line)">
            {steps.map(({ pieceIndex, cleared }) => (
              <Clears key={pieceIndex} cleared={cleared} />
            ))}
          </g>
        </>
      )}
    </svg>
  );
}
