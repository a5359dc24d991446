import { BOARD_SIZE, type Move } from '@blokaz/engine';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Scene } from '../canvas/scene.ts';
import { createView, type View } from '../canvas/view.ts';
import { vibrate } from '../feel/haptics.ts';
import { playSound } from '../feel/sound.ts';
import { describeGame, describeHeld, describeRow } from './speech.ts';
import type { GameState } from './state.ts';

interface GameCanvasProps {
  game: GameState;
  hint?: Move;
  spoken?: string;
  onMove?(move: Move): void;
}

/** The board and tray, for eyes, ears and fingers. React renders it once a move, never once a frame. */
export function GameCanvas({ game, hint, spoken = '', onMove }: GameCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const voice = useRef<HTMLParagraphElement>(null);
  const view = useRef<View>(null);
  const isPlayable = onMove !== undefined;
  const placed = useEffectEvent((move: Move) => onMove?.(move));
  const describeNow = useEffectEvent(() => describeGame({ ...game, placement: undefined }));
  const firstScene = useEffectEvent((): Scene => ({ ...game, hint, isPlayable }));

  useLayoutEffect(() => {
    const say = (text: string): void => void (voice.current!.textContent = text);
    view.current = createView(canvas.current!, firstScene(), {
      placed: (move) => placed(move),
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
    () => view.current!.show({ ...game, hint, isPlayable }),
    [game, hint, isPlayable],
  );

  useLayoutEffect(() => {
    voice.current!.textContent = `${describeGame(game)} ${spoken}`.trim();
  }, [game, spoken]);

  const event = game.placement?.scoreEvent;
  useLayoutEffect(() => {
    if (!event) return;
    const feel = event.linesCleared > 0 ? 'clear' : 'place';
    vibrate(feel);
    playSound(feel, Math.max(0, event.newComboStreak - 1));
  }, [event]);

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
          <li key={row}>{describeRow(game.grid, row)}</li>
        ))}
      </ul>
    </>
  );
}
