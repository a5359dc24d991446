import { startTournamentGame, type Tournament, type Wallet } from '@blokaz/sdk';
import { useEffect, useState, type ReactNode } from 'react';
import { type Address } from 'viem';
import { blokaz } from '../../network/network.ts';
import { PlayKeyOffer } from '../../keys/PlayKeyOffer.tsx';
import { CAN_FUND_KEYS, useGasReturn, usePlayKey } from '../../keys/playKeys.ts';
import { Receipt, TransactionNote } from '../../sending/ActionNote.tsx';
import { LOSSES, useFate } from '../../drivers/useFate.ts';
import { useLiveTurns } from '../../drivers/useLiveTurns.ts';
import { useTransaction } from '../../sending/useAction.ts';
import { connectedWallet } from '../../player/wallets.ts';
import type { Mode } from '../../game/mode.ts';
import { useRun } from '../../game/useRun.ts';
import type { RunSlot } from '../../runs/machine.ts';
import { hasEnded, type Run } from '../../runs/run.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Note } from '../../ui/states.tsx';
import { tournamentKeyPurpose } from './attempt.ts';

export interface LiveGame {
  slot: RunSlot;
  player: Address;
  tournament: Tournament;
  entry: { attemptsUsed: number; openGameId: bigint };
  next?: Pick<Run, 'moveLimit' | 'attempt'>;
  startLabel: string;
  intro: ReactNode;
  closed?: string;
}

/** Takes up a game that the chain has open, whichever device or tab started it. */
function adopt(slot: RunSlot, gameId: bigint, moveLimit: number, attempt: number): void {
  if (slot.get()?.gameId !== String(gameId))
    slot.begin({ deal: [], gameId: String(gameId), moveLimit, attempt });
}

/** A Live game: each trio comes from the chain, and each turn goes to it. */
export function useLiveMode({
  slot,
  player,
  tournament,
  entry,
  next,
  ...words
}: LiveGame): Omit<Mode, 'title'> {
  const { id, terms } = tournament;
  const { run, game, onMove, finish } = useRun(slot);
  const fate = useFate(slot, run, player);
  const isOver = run?.status === 'recorded';
  const loss = isOver ? undefined : (fate === 'dropped' && LOSSES.dropped) || words.closed;
  const isOpen = run !== null && !isOver && !loss;

  const purpose = tournamentKeyPurpose(
    tournament,
    player,
    Math.max(1, terms.attempts - entry.attemptsUsed + Number(isOpen)),
  );
  const { key, wallet: keyWallet, isLoading } = usePlayKey(player, purpose.scope);
  const [ownWallet, setOwnWallet] = useState<Wallet>();
  const wallet = ownWallet ?? keyWallet;
  const { problem, retry } = useLiveTurns(slot, loss ? undefined : run?.gameId, wallet);

  useEffect(() => {
    const isNewer = entry.attemptsUsed > (slot.get()?.attempt ?? 0) || fate === 'dropped';
    if (entry.openGameId !== 0n && isNewer)
      adopt(slot, entry.openGameId, terms.moveLimit, entry.attemptsUsed);
  }, [slot, entry.openGameId, entry.attemptsUsed, terms.moveLimit, fate]);

  useGasReturn(key, (isOver && run.attempt === terms.attempts) || words.closed !== undefined);

  const start = useTransaction(async (_connected, onSent) => {
    const attempt = next!.attempt!;
    const { gameId } = await startTournamentGame(blokaz, wallet!, {
      tournamentId: id,
      player,
      attempt,
      onSent,
    });
    adopt(slot, gameId, terms.moveLimit, attempt);
  });

  const isLow = !ownWallet && [problem?.code, start.error?.code].includes('no-funds');
  const needsKey = (isLow || (!wallet && !isLoading)) && (isOpen || next !== undefined);
  const keyOffer = needsKey && (
    <>
      {CAN_FUND_KEYS && <PlayKeyOffer purpose={purpose} isTopUp={isLow} onDone={start.reset} />}
      <Button
        look={CAN_FUND_KEYS ? 'quiet' : 'primary'}
        onClick={() => void connectedWallet().then(setOwnWallet)}
      >
        Confirm each turn in my wallet
      </Button>
    </>
  );
  const trouble = problem && !needsKey && (
    <>
      <Note tone="warning">
        {problem.message} Your moves are saved
        {problem.code === 'rejected' ? '.' : ', and we keep trying.'}
      </Note>
      {problem.code === 'rejected' && <Button onClick={retry}>Send the turn again</Button>}
    </>
  );
  const startNote = !needsKey && (ownWallet || start.stage === 'failed') && (
    <TransactionNote of={start} />
  );
  const standings = <ButtonLink href={`/t/${id}`}>Standings</ButtonLink>;
  const startButton = (label: string): ReactNode =>
    next &&
    !needsKey && (
      <Button look="primary" busy={start.isBusy || isLoading} onClick={() => start.send()}>
        {label}
      </Button>
    );

  if (isOpen && run.status === 'playing') {
    const isDealing = game.tray.every((piece) => piece === null);
    const stop = {
      action: 'End game',
      warning: 'The score that you have so far counts.',
      onConfirm: finish,
    };
    return { game, onMove, stop: isDealing ? undefined : stop, panel: keyOffer || trouble };
  }
  if (!hasEnded(run) || loss || run.moves === '') {
    const panel = (
      <>
        {run && loss ? <Note tone="warning">{loss}</Note> : words.intro}
        {keyOffer}
        {startNote}
        {startButton(words.startLabel) || standings}
      </>
    );
    return { game, panel };
  }
  const note = (
    <>
      {isOver ? (
        <Note tone="good">
          Score checked and recorded. <Receipt hash={run.hash} />
        </Note>
      ) : (
        trouble || <Note>Recording your last turn…</Note>
      )}
      {keyOffer}
      {startNote}
    </>
  );
  return {
    game,
    ending: {
      run,
      note,
      actions: isOver && (
        <>
          {standings}
          {startButton('Play again')}
        </>
      ),
    },
  };
}
