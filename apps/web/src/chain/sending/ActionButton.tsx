import type { LedgerName } from '@blokaz/sdk';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { ConfirmSheet } from '../../platform/ui/Sheet.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { PAUSED, usePaused } from '../reading/usePaused.ts';
import { ConnectButton } from '../wallets/ConnectButton.tsx';
import { useSession } from '../wallets/player.ts';
import { ActionNote } from './ActionNote.tsx';
import { age } from './age.ts';
import { AgeSheet } from './AgeSheet.tsx';
import { useErrand, useErrands, type Act, type ErrandHandle, type Fees } from './useErrand.ts';

type Looks = Pick<ComponentProps<typeof Button>, 'look' | 'icon' | 'disabled'>;

/** An errand's button, without its progress note. While the errand is `unsure`, a press asks the wallet again. */
export function ErrandButton({
  of: { topic, errand, isUnderWay },
  onPress,
  disabled,
  children,
  ...looks
}: Looks & { of: ErrandHandle; onPress(): void; children: string }): ReactNode {
  const errands = useErrands();
  const { player } = useSession();
  const [isWarning, setWarning] = useState(false);
  const isUnsure = errand?.stage === 'unsure';
  const askAgain = (): void => errands.askAgain(topic, player!.wallet);

  function press(): void {
    const order = errands.outbox.get(topic);
    if (isUnsure && order) return order.canHappenTwice ? setWarning(true) : askAgain();
    // With no saved order, the wallet never gave its signature, so it is safe to start over.
    if (isUnsure) errands.forget(topic);
    onPress();
  }

  return (
    <>
      <Button
        {...looks}
        disabled={disabled && !isUnsure}
        busy={isUnderWay && !isUnsure}
        onClick={press}
      >
        {children}
      </Button>
      {isWarning && isUnsure && (
        <ConfirmSheet
          title={t('Ask your wallet again?')}
          action={t('Ask again')}
          onConfirm={askAgain}
          onClose={() => setWarning(false)}
        >
          {t(
            'Look in your wallet first. If the first request is still waiting there, cancel it: if both go through, this happens twice.',
          )}
        </ConfirmSheet>
      )}
    </>
  );
}

interface ActionButtonProps<Result> extends Looks {
  /** The errand's name. Only one errand runs under a name at a time, across buttons and reloads. */
  name: string;
  action: Act<Result>;
  onDone?(result: Result): void;
  /** A confirmation to show first, for an action that cannot be undone. */
  confirm?: { title: string; warning: string };
  /** While this contract is paused, a warning replaces the button. */
  pausedBy?: LedgerName;
  fees?: Fees;
  /**
   * Whether a guest must connect a wallet (`needed`), or is only invited to (`offered`). Use `needed` for payments,
   * since a guest never holds money. The first such press on a device also asks for the player's age.
   */
  wallet?: 'needed' | 'offered';
  children: string;
}

/** A button that runs an errand and shows its progress. With no player, it offers to connect a wallet. */
export function ActionButton<Result>({
  name,
  action,
  onDone,
  confirm,
  pausedBy,
  fees,
  wallet,
  children,
  ...looks
}: ActionButtonProps<Result>): ReactNode {
  const handle = useErrand(name, onDone);
  const { player } = useSession();
  const isPaused = usePaused(pausedBy);
  const [isAsking, setAsking] = useState(false);
  const [isAskingAge, setAskingAge] = useState(false);
  const run = (): void => handle.run(children, action, fees);
  const start = confirm ? () => setAsking(true) : run;
  const press = (): void =>
    wallet === 'needed' && !age.get().isAdult ? setAskingAge(true) : start();

  if (isPaused && !handle.isUnderWay) return <Note tone="warning">{PAUSED}</Note>;
  const isGuest = player?.kind === 'guest';
  if (!player || (isGuest && wallet === 'needed')) return <ConnectButton />;
  return (
    <>
      <ActionNote of={handle} />
      <ErrandButton {...looks} of={handle} onPress={press}>
        {(handle.isUnderWay && handle.errand?.label) || children}
      </ErrandButton>
      {isGuest && wallet && !handle.isUnderWay && <ConnectButton look="quiet" />}
      {isAskingAge && <AgeSheet onAdult={start} onClose={() => setAskingAge(false)} />}
      {isAsking && confirm && (
        <ConfirmSheet
          title={confirm.title}
          action={children}
          onConfirm={run}
          onClose={() => setAsking(false)}
        >
          {confirm.warning}
        </ConfirmSheet>
      )}
    </>
  );
}

/**
 * Wraps the form fields of the errand with this name, and disables them while it runs. They are hidden if the errand
 * was resumed after a reload, since they no longer hold the values that were sent.
 */
export function ActionFields({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const { errand, isUnderWay } = useErrand(name);
  if (isUnderWay && errand?.isResumed) return null;
  return (
    <fieldset
      disabled={isUnderWay}
      className="contents disabled:*:pointer-events-none disabled:*:opacity-70"
    >
      {children}
    </fieldset>
  );
}
