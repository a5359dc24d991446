import { RELAXED_RULES_VERSION } from '@blokaz/engine';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { runSlot } from '../../../game/runs/machine.ts';
import { hasEnded, isLeft } from '../../../game/runs/run.ts';
import { GameScreen } from '../../../game/screen/GameScreen.tsx';
import { useLocalMode } from '../../../game/screen/useLocalMode.tsx';
import { randomHex32 } from '../../../platform/storage/hex.ts';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { t } from '../../../platform/words.ts';
import { adventure, keepEndlessScore } from '../savedAdventure.ts';

export function EndlessScreen(): ReactNode {
  const slot = runSlot('relaxed');
  const [arrivedTo] = useState(slot.get);
  const { endlessBest } = useSaved(adventure);
  const { run, ending, ...mode } = useLocalMode({
    slot,
    deal: () => ({ rulesVersion: RELAXED_RULES_VERSION, deal: randomHex32() }),
    isStale: (run) => run === arrivedTo && hasEnded(run) && isLeft(run),
  });
  const { score } = mode.game;

  // Hold the best from before this game, because the game's own score may raise it at the end.
  const [toBeat, setToBeat] = useState(endlessBest);
  if (!ending && toBeat !== endlessBest) setToBeat(endlessBest);
  const isBest = toBeat > 0 && score > toBeat && score >= endlessBest;
  const isOver = hasEnded(run);
  useLayoutEffect(() => {
    if (isOver) keepEndlessScore(score);
  }, [isOver, score]);

  return (
    <GameScreen
      mode={{
        ...mode,
        title: t('Endless'),
        back: '/adventure',
        target: { label: t('Best'), score: endlessBest },
        status: t('Pieces are dealt to fit, and combos forgive'),
        ending: ending && { ...ending, isBest },
      }}
    />
  );
}
