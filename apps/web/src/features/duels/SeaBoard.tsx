import { BOARD_SIZE, fleetCells } from '@blokaz/engine';
import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { STEPS } from '../../game/canvas/keys.ts';
import { createSeaView, type Sea, type SeaView } from '../../game/canvas/sea.ts';
import { t } from '../../platform/words.ts';
import { listCells, nameCell, stepFrom } from './cells.ts';
import { Ruled } from './Ruled.tsx';

const CELLS = Array.from({ length: BOARD_SIZE ** 2 }, (_, cell) => cell);

/** A cell's name with what became of the shot at it, if there has been one. */
function resultAt({ hits, misses, latest }: Sea, at: number): string | undefined {
  const cell = nameCell(at);
  if (hits.includes(at)) return t('{cell}, hit', { cell });
  if (misses.includes(at)) return t('{cell}, miss', { cell });
  if (latest === at) return t('{cell}, waiting for the answer', { cell });
}

/** A button over each cell. Together they are one tab stop, and the arrows move among them. */
function Targets({ sea, onFire }: { sea: Sea; onFire?(cell: number): void }): ReactNode {
  const [cursor, setCursor] = useState(0);

  function steer(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = event.currentTarget.querySelectorAll('button');
    cells[stepFrom(cursor, step)]!.focus();
  }

  return (
    <div
      role="group"
      aria-label={t('Targets')}
      onKeyDown={steer}
      className="absolute inset-0 m-auto grid size-[calc(var(--cell)*9)] grid-cols-9"
    >
      {CELLS.map((cell) => {
        const result = resultAt(sea, cell);
        const canFire = onFire !== undefined && !result;
        return (
          <button
            key={cell}
            type="button"
            tabIndex={cell === cursor ? 0 : -1}
            aria-label={result ?? nameCell(cell)}
            aria-disabled={!canFire}
            onFocus={() => setCursor(cell)}
            onClick={() => canFire && onFire(cell)}
            className={`rounded-[20%] -outline-offset-2 ${canFire ? 'cursor-crosshair hover:bg-white/15' : ''}`}
          />
        );
      })}
    </div>
  );
}

interface SeaBoardProps {
  label: string;
  sea: Sea;
  /** This is the board to fire at, whether or not it is the player's turn. */
  isTarget?: boolean;
  onFire?(cell: number): void;
}

export function SeaBoard({ label, sea, isTarget = false, onFire }: SeaBoardProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<SeaView>(null);
  useLayoutEffect(() => (view.current = createSeaView(canvas.current!)).destroy, []);
  useLayoutEffect(() => view.current!.show(sea), [sea]);

  const ships =
    sea.ships.length > 0
      ? t('Ships shown: {cells}.', { cells: listCells(fleetCells(sea.ships)) })
      : t('Ships shown: none.');
  const hits =
    sea.hits.length > 0 ? t('Hits: {cells}.', { cells: listCells(sea.hits) }) : t('Hits: none.');
  return (
    <Ruled>
      <div className={`relative aspect-square rounded-xl ${onFire ? 'ring-2 ring-gold' : ''}`}>
        <canvas
          ref={canvas}
          role="img"
          aria-label={`${label}. ${ships} ${hits}`}
          className="absolute size-full"
        />
        {isTarget && <Targets sea={sea} onFire={onFire} />}
      </div>
    </Ruled>
  );
}
