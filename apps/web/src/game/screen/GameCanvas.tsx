import { type Move } from '@blokaz/engine';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { vibrate } from '../../platform/haptics.ts';
import { inTurn } from '../../platform/inTurn.ts';
import { t } from '../../platform/words.ts';
import type { Scene } from '../canvas/scene.ts';
import { createView, type View } from '../canvas/view.ts';
import { playSound } from '../feel/sound.ts';
import { describeGame, describeHeld } from '../play/speech.ts';
import type { GameState } from '../play/state.ts';
import { createVoice, type Voice } from '../play/voice.ts';

interface GameCanvasProps {
  game: GameState;
  hint?: Move;
  cheer?: string;
  spoken?: string;
  onMove?(move: Move): void;
}

function celebrate({ placement, grid }: Scene): void {
  const { linesCleared, newComboStreak } = placement!.scoreEvent;
  vibrate(linesCleared > 0 ? 'clear' : 'place');
  if (linesCleared === 0) return playSound('place');
  playSound(
    !grid.some(Boolean) ? 'empty' : linesCleared > 1 ? 'lines' : 'clear',
    newComboStreak - 1,
  );
}

/** The board and tray, with their sounds, haptics and spoken text. React renders it once a move, never once a frame. */
export function GameCanvas({ game, hint, cheer, spoken = '', onMove }: GameCanvasProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [parts, setParts] = useState<{ view: View; voice: Voice }>();
  const isPlayable = onMove !== undefined;
  const placed = useEffectEvent((move: Move) => onMove?.(move));
  const describeNow = useEffectEvent(() => describeGame({ ...game, placement: undefined }));
  const firstScene = useEffectEvent((): Scene => ({ ...game, hint, cheer, isPlayable }));

  // Handing canvases to the painter is slow, so it does not join the task that first shows the screen.
  useEffect(() => {
    const voice = createVoice(holder.current!);
    const view = createView(holder.current!, firstScene(), {
      // Render synchronously, since the next piece may be picked in the same event.
      placed: (move) => flushSync(() => placed(move)),
      showed: celebrate,
      steered: (held) => voice.say(() => describeHeld(held, false)),
      released: () => voice.say(() => `${t('Put back.')} ${describeNow()}`),
      picked(held) {
        inTurn(() => {
          vibrate('pick');
          playSound('pick');
        });
        voice.say(() => describeHeld(held, true), { canWait: held.drag !== undefined });
      },
      refused() {
        voice.say(() => t('That piece does not fit there.'));
        vibrate('refuse');
        playSound('refuse');
      },
    });
    view.canvas.role = 'img';
    view.canvas.tabIndex = 0;
    view.canvas.ariaLabel = t(
      'Board. Keys 1, 2 and 3 take a piece, the arrows move it and Enter places it.',
    );
    setParts({ view, voice });
    return () => [view, voice].forEach((part) => part.destroy());
  }, []);

  useLayoutEffect(() => {
    parts?.voice.say(() => `${describeGame(game)} ${spoken}`.trim(), {
      board: game,
      canWait: game.placement !== undefined,
    });
  }, [parts, game, spoken]);

  useLayoutEffect(
    () => parts?.view.show({ ...game, hint, cheer, isPlayable }),
    [parts, game, hint, cheer, isPlayable],
  );

  return (
    <div
      ref={holder}
      role="application"
      aria-label={t('Game')}
      dir="ltr"
      className="absolute inset-0"
    />
  );
}
