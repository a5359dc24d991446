import {
  blocksToMs,
  ServerRefusal,
  TOURNAMENT_LIMITS,
  type Seat,
  type Tournament,
} from '@blokaz/sdk';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { tournamentKeyPurpose } from '../../../chain/keys/purposes.ts';
import { usePlayKey } from '../../../chain/keys/usePlayKey.ts';
import { refresh } from '../../../chain/reading/queries.ts';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { PlayKeyOffer } from '../../../chain/seats/PlayKeyOffer.tsx';
import { ErrandButton } from '../../../chain/sending/ActionButton.tsx';
import { ActionNote, Receipt } from '../../../chain/sending/ActionNote.tsx';
import { ErrorText } from '../../../chain/sending/ErrorText.tsx';
import { useErrand, useErrands } from '../../../chain/sending/useErrand.ts';
import { useSponsor } from '../../../chain/sending/useSponsor.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import type { GameState } from '../../../game/play/state.ts';
import { useDriver } from '../../../game/play/useDriver.ts';
import { useRun } from '../../../game/play/useRun.ts';
import { hasEnded } from '../../../game/runs/run.ts';
import { GameScreen } from '../../../game/screen/GameScreen.tsx';
import type { Mode } from '../../../game/screen/mode.ts';
import { Button, ButtonLink } from '../../../platform/ui/Button.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import type { RecordedGameProps } from '../../proved/ProvedGame.tsx';
import { createLiveDriver } from './liveDriver.ts';

const DROPPED = t('The network dropped the start of this game, so it can no longer be recorded.');
const EXPIRED = t('This game ran out of time. The score that you had banked counts.');

interface LiveGameProps extends RecordedGameProps {
  tournament: Tournament;
  seat: Seat;
  /** `turnBy` is the current turn's deadline, in unix seconds. */
  frame(game: GameState, turnBy?: number): Pick<Mode, 'title' | 'back' | 'status' | 'target'>;
}

/** The view of a Live game. */
export function LiveGame({
  slot,
  player,
  tournament,
  seat,
  next,
  ...words
}: LiveGameProps): ReactNode {
  const { id, terms } = tournament;
  const blokaz = useBlokaz();
  const errands = useErrands();
  const driver = useDriver(slot, player, (setting) =>
    createLiveDriver(setting, { id, moveLimit: terms.moveLimit }),
  );
  const { problem, isHalted, dealtAt, lost } = useStore(driver.store);
  const { run, game, onMove, finish } = useRun(slot);
  const start = useErrand(driver.names.start);
  const turn = useErrand(driver.names.turn);

  const how = lost && lost.runId === run?.id ? lost.how : undefined;
  const isOver = run?.status === 'recorded';
  const loss = isOver ? undefined : how === 'dropped' ? DROPPED : words.closed;
  const isOpen = run !== null && !isOver && !loss;

  const attempts = Math.max(1, terms.attempts - seat.attemptsUsed + Number(isOpen));
  const purpose = tournamentKeyPurpose(blokaz, tournament, player, attempts);
  const key = usePlayKey(player, purpose.scope);
  const own = useSession().player!;
  const [usesOwn, setUsesOwn] = useState(false);
  const wallet = usesOwn ? own.wallet : key.wallet;

  useEffect(() => driver.notice(seat), [driver, seat, how]);
  useEffect(() => driver.play(wallet), [driver, wallet]);
  useEffect(() => void (isOver && refresh()), [isOver]);

  const sponsor = useSponsor({ entry: purpose.entry });
  const refusal = start.errand?.error instanceof ServerRefusal ? start.errand.error : undefined;
  const isLow =
    !usesOwn &&
    own.kind !== 'guest' &&
    (refusal !== undefined || [problem?.code, start.errand?.error?.code].includes('no-funds'));
  const isLoading = key.isLoading || sponsor.isLoading;
  const needsKey = (isLow || (!wallet && !isLoading)) && (isOpen || next !== undefined);
  function resume(): void {
    errands.clear((_errand, topic) => topic === start.topic);
    driver.retry();
  }
  const canFundKeys = own.kind !== 'guest';
  const hasOffer = canFundKeys || (sponsor.pays && !isLow);
  const why = refusal ?? (purpose.isPaid ? undefined : sponsor.refusal);
  const keyOffer = needsKey && (
    <>
      {why && (
        <Note tone="warning">
          <ErrorText error={why} />
        </Note>
      )}
      {hasOffer && (
        <PlayKeyOffer
          purpose={purpose}
          isTopUp={isLow}
          isSponsored={sponsor.pays}
          onDone={resume}
        />
      )}
      <Button look={hasOffer ? 'quiet' : 'primary'} onClick={() => (setUsesOwn(true), resume())}>
        {t('Confirm each turn in my wallet')}
      </Button>
    </>
  );
  const trouble = problem && (
    <>
      <Note tone="warning">
        <ErrorText error={problem} />{' '}
        {isHalted ? t('Your moves are saved.') : t('Your moves are saved, and we keep trying.')}
      </Note>
      {isHalted && <Button onClick={driver.retry}>{t('Send the turn again')}</Button>}
    </>
  );
  const prompt = ['asking', 'unsure', 'refused'].includes(turn.errand?.stage ?? '') && (
    <>
      <ActionNote of={turn} />
      {turn.errand?.stage === 'refused' && canFundKeys && !usesOwn && (
        <PlayKeyOffer purpose={purpose} isTopUp isSponsored />
      )}
      {turn.errand?.stage === 'unsure' && (
        <ErrandButton of={turn} onPress={driver.retry}>
          {t('Send the turn again')}
        </ErrandButton>
      )}
    </>
  );
  const obstacle = keyOffer || prompt || trouble;
  const startNote = !needsKey && <ActionNote of={start} />;
  const standings = <ButtonLink href={`/t/${id}`}>{t('Standings')}</ButtonLink>;
  const startButton = (label: string): ReactNode =>
    next &&
    !needsKey && (
      <ErrandButton
        of={start}
        look="primary"
        disabled={!wallet}
        onPress={() => void driver.start(wallet!, next.attempt!, label)}
      >
        {label}
      </ErrandButton>
    );
  const turnBy =
    isOpen && dealtAt
      ? dealtAt + blocksToMs(blokaz, TOURNAMENT_LIMITS.turnBlocks) / 1000
      : undefined;
  const show = (mode: Omit<Mode, 'title' | 'game'>): ReactNode => (
    <GameScreen mode={{ ...words.frame(game, turnBy), game, ...mode }} />
  );

  if (isOpen && run.status === 'playing') {
    const isDealing = game.tray.every((piece) => piece === null);
    const stop = {
      action: t('End game'),
      warning: t('The score that you have so far counts.'),
      onConfirm: finish,
    };
    return show({ onMove, stop: isDealing ? undefined : stop, panel: obstacle });
  }
  if (!hasEnded(run) || loss || run.moves === '') {
    const panel = (
      <>
        {run && (loss || how) && (
          <Note tone="warning">{loss ?? t('Your last game ran out of time.')}</Note>
        )}
        {!loss && words.intro}
        {keyOffer}
        {startNote}
        {startButton(words.startLabel) || standings}
      </>
    );
    return show({ panel });
  }
  if (!isOver)
    return show({
      ending: {
        run,
        note: obstacle || <Note>{t('Recording your last turn…')}</Note>,
        actions: null,
      },
    });

  const note = (
    <>
      <Note tone={how ? 'warning' : 'good'}>
        {how ? EXPIRED : t('Score checked and recorded.')} <Receipt hash={run.hash} />
      </Note>
      {keyOffer}
      {startNote}
    </>
  );
  const actions = (
    <>
      {standings}
      {startButton(t('Play again'))}
    </>
  );
  return show({ ending: { run, note, actions } });
}
