import { Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { useStore } from 'zustand';
import { createProvedDriver, type Fate, type Started } from '../../drivers/proved.ts';
import { GameScreen } from '../../game/GameScreen.tsx';
import type { Mode } from '../../game/mode.ts';
import type { GameState } from '../../game/state.ts';
import { useRun } from '../../game/useRun.ts';
import { useBeat } from '../../network/useRead.ts';
import { useSession } from '../../player/player.ts';
import type { RunSlot } from '../../runs/machine.ts';
import { hasEnded, type Run } from '../../runs/run.ts';
import { ErrandButton } from '../../sending/ActionButton.tsx';
import { ActionNote, Receipt } from '../../sending/ActionNote.tsx';
import { useErrand } from '../../sending/useErrand.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { ConfirmSheet } from '../../ui/Sheet.tsx';
import { Note } from '../../ui/states.tsx';
import { useDriver } from './useDriver.ts';

const LOSSES: Partial<Record<Fate, string>> = {
  abandoned: 'This game was closed when you started another, so it can no longer be recorded.',
  dropped: 'The network dropped the start of this game, so it can no longer be recorded.',
  unknown: 'This game’s record needs a newer Blokaz. Update to see it.',
};

const CLOSINGS = {
  own: {
    title: 'Throw this score away?',
    action: 'Throw it away',
    children: 'It has not been submitted, and starting another game closes it for good.',
  },
  other: {
    title: 'Close your other game?',
    action: 'Close it and start',
    children:
      'You have a game open on another device, and its score has not been submitted. Starting here closes it for good.',
  },
};

export interface RecordedGameProps {
  slot: RunSlot;
  player: Address;
  /** The game that may be started next, if any may. */
  next?: Pick<Run, 'moveLimit' | 'attempt'>;
  startLabel: string;
  /** Shown above the start button. */
  intro: ReactNode;
  /** Why a score can no longer be recorded, if it cannot. */
  closed?: string;
}

interface ProvedGameProps extends RecordedGameProps {
  tournamentId?: bigint;
  /** Where a recorded score shows up. */
  results: { label: string; href: string };
  /** Why no game can start for now, to be said at the end of one too. */
  obstacle?: string;
  frame(game: GameState): Pick<Mode, 'title' | 'back' | 'status' | 'target'>;
}

/** The view of a Ranked or Replay game. */
export function ProvedGame({
  slot,
  player,
  tournamentId,
  next,
  ...words
}: ProvedGameProps): ReactNode {
  const driver = useDriver(slot, player, (setting) => createProvedDriver(setting, tournamentId));
  const { wallet, kind } = useSession().player!;
  const { run, game, onMove, finish } = useRun(slot);
  const chain = useStore(driver.store);
  const [toClose, setToClose] = useState<bigint>();
  const start = useErrand<Started>(driver.names.start, ({ wouldClose }) => setToClose(wouldClose));
  const submit = useErrand(driver.names.submit);
  useBeat(driver.sync);
  // An errand that was followed across a reload ends without the driver's knowing.
  useEffect(() => void driver.sync(), [driver, start.isUnderWay, submit.isUnderWay]);

  const fate = chain.fate && chain.fate.runId === run?.id ? chain.fate.is : undefined;
  const isRecorded = run?.status === 'recorded';
  const loss = isRecorded ? undefined : ((fate && LOSSES[fate]) ?? words.closed);
  const isOpenElsewhere = Boolean(chain.openGameId) && chain.openGameId! > BigInt(run?.gameId ?? 0);

  const begin = (label: string, mayClose?: bigint): void =>
    void driver.start(wallet, { ...next, label, mayClose, paysInTokens: kind === 'minipay' });
  const startButton = (label: string, look?: 'primary'): ReactNode =>
    next && (
      <ErrandButton
        of={start}
        look={look}
        disabled={submit.isUnderWay && !loss && !isRecorded}
        onPress={() => begin(label)}
      >
        {label}
      </ErrandButton>
    );
  const results = (look?: 'primary'): ReactNode => (
    <ButtonLink look={look} href={words.results.href}>
      {words.results.label}
    </ButtonLink>
  );
  const startNotes = (
    <>
      {words.obstacle && <Note tone="warning">{words.obstacle}</Note>}
      {isOpenElsewhere && !start.isUnderWay && (
        <Note tone="warning">
          You have a game open on another device. It counts only once you submit it there
          {next ? ', and starting here closes it.' : '.'}
        </Note>
      )}
      <ActionNote of={start} />
      {toClose !== undefined && (
        <ConfirmSheet
          {...CLOSINGS[String(toClose) === run?.gameId ? 'own' : 'other']}
          onConfirm={() => begin(words.startLabel, toClose)}
          onClose={() => setToClose(undefined)}
        />
      )}
    </>
  );
  const show = (mode: Omit<Mode, 'title' | 'game'>): ReactNode => (
    <GameScreen mode={{ ...words.frame(game), game, ...mode }} />
  );

  const isPlaying = run?.status === 'playing';
  if (isPlaying && !loss) {
    const warning = 'You can still submit the score that you have so far.';
    return show({ onMove, stop: { action: 'End game', warning, onConfirm: finish } });
  }
  if (!hasEnded(run)) {
    const panel = (
      <>
        {isPlaying ? <Note tone="warning">{loss}</Note> : words.intro}
        {startNotes}
        {startButton(words.startLabel, 'primary') || results()}
      </>
    );
    return show({ panel });
  }
  if (isRecorded || loss) {
    const warning = fate === 'struck' ? 'This score was struck from the leaderboard.' : loss;
    const note = (
      <>
        <Note tone={warning ? 'warning' : 'good'}>
          {warning ?? 'Score checked and recorded.'} <Receipt hash={run.hash} />
        </Note>
        {startNotes}
      </>
    );
    const actions = (
      <>
        {results(next ? undefined : 'primary')}
        {startButton('Play again', 'primary')}
      </>
    );
    return show({ ending: { run, note, actions } });
  }

  const note = (
    <>
      {!submit.errand && !start.errand && (
        <p className="text-sm text-amber-200">This score counts only once you submit it.</p>
      )}
      {startNotes}
      {!start.isUnderWay && <ActionNote of={submit} />}
    </>
  );
  const actions = (
    <>
      {startButton('Play again')}
      <ErrandButton
        of={submit}
        look="primary"
        icon={Upload}
        disabled={start.isUnderWay}
        onPress={() => void driver.submit(wallet)}
      >
        {submit.errand?.stage === 'failed' ? 'Submit again' : 'Submit score'}
      </ErrandButton>
    </>
  );
  return show({ ending: { run, note, actions } });
}
