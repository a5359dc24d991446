import { Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { useStore } from 'zustand';
import type { KeyPurpose } from '../../chain/keys/playKeys.ts';
import { usePlayKey } from '../../chain/keys/usePlayKey.ts';
import { useBeat, useBlokaz } from '../../chain/reading/useRead.ts';
import { ErrandButton } from '../../chain/sending/ActionButton.tsx';
import { ActionNote, Receipt } from '../../chain/sending/ActionNote.tsx';
import { usesSponsor } from '../../chain/sending/payer.ts';
import { useErrand } from '../../chain/sending/useErrand.ts';
import { useSession } from '../../chain/wallets/player.ts';
import type { GameState } from '../../game/play/state.ts';
import { useDriver } from '../../game/play/useDriver.ts';
import { useRun } from '../../game/play/useRun.ts';
import type { RunSlot } from '../../game/runs/machine.ts';
import { hasEnded, type Run } from '../../game/runs/run.ts';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import type { Mode } from '../../game/screen/mode.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { ConfirmSheet } from '../../platform/ui/Sheet.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { GuestNudge } from '../people/guests/GuestNudge.tsx';
import { createProvedDriver, type Fate, type Started } from './provedDriver.ts';

const LOSSES: Partial<Record<Fate, string>> = {
  abandoned: t('This game was closed when you started another, so it can no longer be recorded.'),
  dropped: t('The network dropped the start of this game, so it can no longer be recorded.'),
  unknown: t('This game’s record needs a newer Blokaz. Update to see it.'),
};

const CLOSINGS = {
  own: {
    title: t('Throw this score away?'),
    action: t('Throw it away'),
    children: t('It has not been submitted, and starting another game closes it for good.'),
  },
  other: {
    title: t('Close your other game?'),
    action: t('Close it and start'),
    children: t(
      'You have a game open on another device, and its score has not been submitted. Starting here closes it for good.',
    ),
  },
};

export interface RecordedGameProps {
  slot: RunSlot;
  player: Address;
  /** The settings of the next game, or `undefined` if no game may be started. */
  next?: Pick<Run, 'moveLimit' | 'attempt'>;
  startLabel: string;
  /** Shown above the start button. */
  intro: ReactNode;
  /** Why a score can no longer be recorded, if it cannot. */
  closed?: string;
}

interface ProvedGameProps extends RecordedGameProps {
  /** Without one, it is a ranked game from an earlier release, which can be finished but not started. */
  tournamentId?: bigint;
  /** The play key that starts and submits games, while it has fuel or the sponsor pays. Undefined while it loads. */
  keyPurpose?: KeyPurpose & { isPaid?: boolean };

  /** Where a recorded score shows up. */
  results: { label: string; href: string };
  /** Stands in for the button that starts another game. */
  onward?: ReactNode;
  /** Shown below the first start button. */
  footer?: ReactNode;
  frame(game: GameState): Pick<Mode, 'title' | 'back' | 'status' | 'target'>;
}

/** The view of a Replay game. */
export function ProvedGame({
  slot,
  player,
  tournamentId,
  next,
  keyPurpose,
  onward,
  ...words
}: ProvedGameProps): ReactNode {
  const driver = useDriver(slot, player, (setting) => createProvedDriver(setting, tournamentId));
  const { wallet } = useSession().player!;
  const key = usePlayKey(player, keyPurpose?.scope ?? '0x');
  const silent = usesSponsor(useBlokaz(), player) || keyPurpose?.isPaid ? key.wallet : undefined;
  const { run, game, onMove, finish } = useRun(slot);
  const chain = useStore(driver.store);
  const [toClose, setToClose] = useState<bigint>();
  const start = useErrand<Started>(driver.names.start, ({ wouldClose }) => setToClose(wouldClose));
  const submit = useErrand(driver.names.submit);
  useBeat([`player:${player}`], driver.sync);
  const isClosed = words.closed !== undefined;
  useEffect(() => driver.run({ key: silent, isClosed }), [driver, silent, isClosed]);

  const fate = chain.fate && chain.fate.runId === run?.id ? chain.fate.is : undefined;
  const isRecorded = run?.status === 'recorded';
  const loss = isRecorded ? undefined : ((fate && LOSSES[fate]) ?? words.closed);
  const isOpenElsewhere = Boolean(chain.openGameId) && chain.openGameId! > BigInt(run?.gameId ?? 0);

  const record = (): void => void driver.submit(silent ?? wallet);

  const begin = (label: string, mayClose?: bigint): void =>
    void driver.start(wallet, {
      ...next,
      label,
      mayClose,
      key: silent ?? (keyPurpose?.isPaid ? undefined : keyPurpose),
    });
  const startButton = (label: string, look?: 'primary'): ReactNode =>
    next ? (
      <ErrandButton
        of={start}
        look={look}
        disabled={key.isLoading || (submit.isUnderWay && !loss && !isRecorded)}
        onPress={() => begin(label)}
      >
        {label}
      </ErrandButton>
    ) : (
      onward
    );
  const results = (look?: 'primary'): ReactNode => (
    <ButtonLink look={look} href={words.results.href}>
      {words.results.label}
    </ButtonLink>
  );
  const startNotes = (
    <>
      {isOpenElsewhere && !start.isUnderWay && (
        <Note tone="warning">
          {next
            ? t(
                'You have a game open on another device. It counts only once you submit it there, and starting here closes it.',
              )
            : t('You have a game open on another device. It counts only once you submit it there.')}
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
    const warning = t('The score that you have so far can still be recorded.');
    return show({ onMove, stop: { action: t('End game'), warning, onConfirm: finish } });
  }
  if (!hasEnded(run)) {
    const panel = (
      <>
        {isPlaying ? <Note tone="warning">{loss}</Note> : words.intro}
        {startNotes}
        {startButton(words.startLabel, 'primary') || results()}
        {!start.isUnderWay && words.footer}
      </>
    );
    return show({ panel });
  }
  if (isRecorded || loss) {
    const warning = fate === 'struck' ? t('This score was struck from the leaderboard.') : loss;
    const note = (
      <>
        <Note tone={warning ? 'warning' : 'good'}>
          {warning ?? t('Score checked and recorded.')} <Receipt hash={run.hash} />
        </Note>
        {isRecorded && !start.errand && <GuestNudge />}
        {startNotes}
      </>
    );
    const actions = (
      <>
        {results(next ? undefined : 'primary')}
        {startButton(t('Play again'), 'primary')}
      </>
    );
    return show({ ending: { run, note, actions } });
  }

  const note = (
    <>
      {!submit.errand && !start.errand && (
        <p className="text-sm text-amber-200">{t('This score counts only once you submit it.')}</p>
      )}
      {startNotes}
      {!start.isUnderWay && <ActionNote of={submit} />}
    </>
  );
  const actions = (
    <>
      {startButton(t('Play again'))}
      <ErrandButton
        of={submit}
        look="primary"
        icon={Upload}
        disabled={start.isUnderWay}
        onPress={record}
      >
        {submit.errand?.stage === 'failed' ? t('Submit again') : t('Submit score')}
      </ErrandButton>
    </>
  );
  return show({ ending: { run, note, actions } });
}
