import { chooseShot, fleetCells, randomFleet, type Fleet } from '@blokaz/engine';
import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Sea } from '../../game/canvas/sea.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Button, IconButton } from '../../platform/ui/Button.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { ConfirmSheet } from '../../platform/ui/Sheet.tsx';
import { t } from '../../platform/words.ts';
import { Battle } from './Battle.tsx';
import { FLEET_BLOCKS } from './cells.ts';
import { FleetEditor } from './FleetEditor.tsx';
import { freshRng } from './hiddenFleet.ts';
import { computerDuel, type ComputerDuel } from './savedFleets.ts';

const THINKING_MS = 450;

function shell(ships: Fleet, shots: number[]): Sea {
  const blocks = fleetCells(ships);
  return {
    ships,
    hits: shots.filter((cell) => blocks.includes(cell)),
    misses: shots.filter((cell) => !blocks.includes(cell)),
    latest: shots.at(-1),
  };
}

/** Adds a shot, unless another tab has moved meanwhile. */
function fire(duel: ComputerDuel, side: 'player' | 'computer', cell: number): void {
  computerDuel.update((newest) =>
    newest === duel
      ? { ...duel, [side]: { ...duel[side], shots: [...duel[side].shots, cell] } }
      : newest,
  );
}

const reset = (): void => void computerDuel.update(() => null);

function Fight({ duel }: { duel: ComputerDuel }): ReactNode {
  const { player, computer } = duel;
  const own = shell(player.fleet, computer.shots);
  const enemy = shell(computer.fleet, player.shots);
  const result =
    (enemy.hits.length === FLEET_BLOCKS &&
      t('{count, plural, one {You won in # shot!} other {You won in # shots!}}', {
        count: player.shots.length,
      })) ||
    (own.hits.length === FLEET_BLOCKS && t('The computer won'));
  const isThinking = !result && player.shots.length > computer.shots.length;

  useEffect(() => {
    if (!isThinking) return;
    const { hits, misses } = shell(duel.player.fleet, duel.computer.shots);
    const timer = setTimeout(
      () => fire(duel, 'computer', chooseShot({ hits, misses }, freshRng())),
      THINKING_MS,
    );
    return () => clearTimeout(timer);
  }, [duel, isThinking]);

  return (
    <Battle
      own={own}
      enemy={result ? enemy : { ...enemy, ships: [] }}
      names={{ own: t('You'), enemy: t('Computer') }}
      headline={result || (isThinking ? t('The computer is aiming…') : t('Your turn: pick a cell'))}
      onFire={result || isThinking ? undefined : (cell) => fire(duel, 'player', cell)}
    >
      {result && (
        <Button look="primary" icon={RotateCcw} onClick={reset}>
          {t('Rematch')}
        </Button>
      )}
    </Battle>
  );
}

function SetUp(): ReactNode {
  const [fleet, setFleet] = useState(() => randomFleet(freshRng()));
  const start = (): boolean =>
    computerDuel.update(() => ({
      version: 1,
      player: { fleet, shots: [] },
      computer: { fleet: randomFleet(freshRng()), shots: [] },
    }));
  return (
    <>
      <FleetEditor fleet={fleet} onChange={setFleet} />
      <Button look="primary" className="mx-auto w-full max-w-sm" onClick={start}>
        {t('Start the duel')}
      </Button>
    </>
  );
}

export function ComputerDuelScreen(): ReactNode {
  const duel = useSaved(computerDuel);
  const [isAsking, setAsking] = useState(false);
  return (
    <Page
      title={t('Computer duel')}
      back="/duels"
      actions={
        duel && (
          <IconButton icon={RotateCcw} label={t('Start again')} onClick={() => setAsking(true)} />
        )
      }
    >
      {duel ? <Fight duel={duel} /> : <SetUp />}
      {isAsking && (
        <ConfirmSheet
          title={t('Start again?')}
          action={t('Start again')}
          onConfirm={reset}
          onClose={() => setAsking(false)}
        >
          {t('This duel will be gone.')}
        </ConfirmSheet>
      )}
    </Page>
  );
}
