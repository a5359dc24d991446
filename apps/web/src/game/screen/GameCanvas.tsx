import { BOARD_SIZE, type Move } from '@blokaz/engine';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { vibrate } from '../../platform/haptics.ts';
import type { Scene } from '../canvas/scene.ts';
import { createView, type View } from '../canvas/view.ts';
import { playSound } from '../feel/sound.ts';
import { describeGame, describeHeld, describeRow } from '../play/speech.ts';
import type { GameState } from '../play/state.ts';

interface GameCanvasProps {
  game: GameState;
  hint?: Move;
  cheer?: string;
  spoken?: string;
  onMove?(move: Move): void;
}

/** The board and tray, with their sounds, haptics and spoken text. React renders it once a move, never once a frame. */
export function GameCanvas({ game, hint, cheer, spoken = '', onMove }: GameCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const voice = useRef<HTMLParagraphElement>(null);
  const view = useRef<View>(null);
  const isPlayable = onMove !== undefined;
  const placed = useEffectEvent((move: Move) => onMove?.(move));
  const describeNow = useEffectEvent(() => describeGame({ ...game, placement: undefined }));
  const firstScene = useEffectEvent((): Scene => ({ ...game, hint, cheer, isPlayable }));

  useLayoutEffect(() => {
    const say = (text: string): void => void (voice.current!.textContent = text);
    view.current = createView(canvas.current!, firstScene(), {
      // Render synchronously, since the next piece may be picked in the same event.
      placed: (move) => flushSync(() => placed(move)),
      steered: (held) => say(describeHeld(held, false)),
      released: () => say(`Put back. ${describeNow()}`),
      picked(held) {
        say(describeHeld(held, true));
        vibrate('pick');
        playSound('pick');
      },
      refused() {
        say('That piece does not fit there.');
        vibrate('refuse');
        playSound('refuse');
      },
    });
    return view.current.destroy;
  }, []);

  useLayoutEffect(
    () => view.current!.show({ ...game, hint, cheer, isPlayable }),
    [game, hint, cheer, isPlayable],
  );

  useLayoutEffect(() => {
    voice.current!.textContent = `${describeGame(game)} ${spoken}`.trim();
  }, [game, spoken]);

  const event = game.placement?.scoreEvent;
  const isEmpty = !game.grid.some(Boolean);
  useLayoutEffect(() => {
    if (!event) return;
    const { linesCleared, newComboStreak } = event;
    vibrate(linesCleared > 0 ? 'clear' : 'place');
    if (linesCleared === 0) return playSound('place');
    playSound(isEmpty ? 'empty' : linesCleared > 1 ? 'lines' : 'clear', newComboStreak - 1);
  }, [event, isEmpty]);

  return (
    <>
      <div role="application" aria-label="Game" className="absolute inset-0">
        <canvas
          ref={canvas}
          role="img"
          tabIndex={0}
          aria-label="Board. Keys 1, 2 and 3 take a piece, the arrows move it and Enter places it."
          className="pointer-events-auto size-full touch-none rounded-2xl -outline-offset-2 select-none"
        />
      </div>
      <p ref={voice} aria-live="polite" aria-atomic className="sr-only" />
      <ul aria-label="The board, row by row" className="sr-only">
        {Array.from({ length: BOARD_SIZE }, (_, row) => (
          <li key={row}>{describeRow(game.grid, row, game.marks)}</li>
        ))}
      </ul>
    </>
  );
}
