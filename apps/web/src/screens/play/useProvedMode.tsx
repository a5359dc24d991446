import { saltedDealSeed } from '@blokaz/engine';
import {
  BlokazError,
  canPayFees,
  findStartedGame,
  startGame,
  startTournamentGame,
  submitScore,
} from '@blokaz/sdk';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Address, Hex } from 'viem';
import { blokaz } from '../../network/network.ts';
import { Receipt, TransactionNote } from '../../sending/ActionNote.tsx';
import { LOSSES, useFate } from '../../drivers/useFate.ts';
import { useRead } from '../../network/useRead.ts';
import { useTransaction } from '../../sending/useAction.ts';
import type { Mode } from '../../game/mode.ts';
import { useRun } from '../../game/useRun.ts';
import { IS_MINIPAY } from '../../site.ts';
import type { RunSlot } from '../../runs/machine.ts';
import { hasEnded, readMoves, writeDeal, type Run } from '../../runs/run.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { ConfirmSheet } from '../../ui/Sheet.tsx';
import { Note } from '../../ui/states.tsx';

/** Starting a game of usual length and submitting it. */
const GAME_GAS = 400_000n;

interface ProvedGame {
  slot: RunSlot;
  player: Address;
  tournamentId?: bigint;
  /** The game that may be started next, if any may. */
  next?: Pick<Run, 'moveLimit' | 'attempt'>;
  startLabel: string;
  /** Shown above the start button. */
  intro: ReactNode;
  /** Where a recorded score shows up. */
  results: { label: string; href: string };
  /** Why a score can no longer be submitted, if it cannot. */
  closed?: string;
}

function begin(slot: RunSlot, run: Run, { gameId, salt }: { gameId: bigint; salt: Hex }): void {
  const deal = writeDeal(saltedDealSeed(run.seed!, salt));
  slot.apply(run, 'start', { gameId: String(gameId), deal });
}

/** A Ranked or Replay game: one transaction commits to its deal, and one proves its score. */
export function useProvedMode({
  slot,
  player,
  tournamentId,
  next,
  ...words
}: ProvedGame): Omit<Mode, 'title'> {
  const { run, game, onMove, finish } = useRun(slot);
  const fate = useFate(slot, run, player);
  const [isDiscarding, setDiscarding] = useState(false);

  // The page may have died while the wallet was asking, and the start have gone through without it.
  useRead(
    ['started', run?.id],
    async () => {
      const started = await findStartedGame(blokaz, {
        player,
        tournamentId,
        seed: slot.waiting()!.seed!,
      });
      if (started) begin(slot, slot.waiting()!, started);
      return null;
    },
    { enabled: slot.waiting() !== null, refetchInterval: 2000 },
  );

  const submit = useTransaction(async (wallet, onSent, ended: Run) => {
    slot.apply(ended, 'send');
    try {
      const proof = {
        gameId: BigInt(ended.gameId!),
        seed: ended.seed!,
        moves: readMoves(ended.moves),
        score: game.score,
      };
      const { hash } = await submitScore(blokaz, wallet, { ...proof, tournamentId, onSent });
      slot.apply(ended, 'record', { hash });
    } finally {
      if (slot.get()?.status === 'submitting') slot.apply(ended, 'unsend');
    }
  });

  const start = useTransaction(async (wallet, onSent) => {
    if (!IS_MINIPAY && !(await canPayFees(blokaz, player, GAME_GAS))) {
      throw new BlokazError(
        'no-funds',
        'You need a little CELO for network fees, to start this game and to record its score. Add some to your wallet and try again.',
      );
    }
    const fresh = slot.commit(next!);
    submit.reset();
    const options = { seed: fresh.seed!, onSent };
    const started = await (tournamentId === undefined
      ? startGame(blokaz, wallet, options)
      : startTournamentGame(blokaz, wallet, {
          ...options,
          tournamentId,
          player,
          attempt: fresh.attempt!,
        }));
    begin(slot, fresh, started);
  });

  const isRecorded = run?.status === 'recorded' && fate !== 'open';
  const loss = isRecorded ? undefined : ((fate && LOSSES[fate]) ?? words.closed);
  const stop = {
    action: 'End game',
    warning: 'You can still submit the score that you have so far.',
    onConfirm: finish,
  };
  const results = (look?: 'primary'): ReactNode => (
    <ButtonLink look={look} href={words.results.href}>
      {words.results.label}
    </ButtonLink>
  );
  const startButton = (
    label: string,
    look?: 'primary',
    onClick = (): void => start.send(),
  ): ReactNode =>
    next && (
      <Button look={look} busy={start.isBusy} disabled={submit.isBusy} onClick={onClick}>
        {label}
      </Button>
    );

  if (run?.status === 'playing') {
    const panel = loss && (
      <>
        <Note tone="warning">{loss}</Note>
        <TransactionNote of={start} />
        {startButton(words.startLabel, 'primary') || results()}
      </>
    );
    return { game, onMove, stop, panel };
  }

  if (!hasEnded(run)) {
    const panel = (
      <>
        {words.intro}
        <TransactionNote of={start} />
        {startButton(words.startLabel, 'primary') || results()}
      </>
    );
    return { game, panel };
  }

  if (isRecorded || loss) {
    const note = (
      <>
        <Note tone={loss ? 'warning' : 'good'}>
          {loss ?? 'Score checked and recorded.'} <Receipt hash={run.hash} />
        </Note>
        <TransactionNote of={start} />
      </>
    );
    const actions = (
      <>
        {results(next ? undefined : 'primary')}
        {startButton('Play again', 'primary')}
      </>
    );
    return { game, ending: { run, note, actions } };
  }

  const note = (
    <>
      {run.status === 'submitting' && !submit.isBusy && (
        <Note>This score may be on its way. Submitting it again is safe.</Note>
      )}
      {run.status === 'recorded' && (
        <Note tone="warning">The network dropped this score. Submit it again.</Note>
      )}
      <TransactionNote of={start.stage === 'failed' && submit.stage === 'idle' ? start : submit} />
      {isDiscarding && (
        <ConfirmSheet
          title="Throw this score away?"
          action="Throw it away"
          onConfirm={() => start.send()}
          onClose={() => setDiscarding(false)}
        >
          It has not been submitted, and starting another game closes it for good.
        </ConfirmSheet>
      )}
    </>
  );
  const actions = (
    <>
      {startButton('Play again', undefined, () => setDiscarding(true))}
      <Button
        look="primary"
        icon={Upload}
        busy={submit.isBusy}
        disabled={start.isBusy}
        onClick={() => submit.send(run)}
      >
        {submit.stage === 'failed' ? 'Submit again' : 'Submit score'}
      </Button>
    </>
  );
  return { game, ending: { run, note, actions } };
}
