import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/Sheet.tsx';
import { ConnectButton } from '../player/ConnectButton.tsx';
import { TransactionNote } from './ActionNote.tsx';
import { usePlayer } from '../player/player.ts';
import { useTransaction } from './useAction.ts';

interface ActionButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'look' | 'icon' | 'disabled'
> {
  action: Parameters<typeof useTransaction<void>>[0];
  /** What to ask first, for something that cannot be undone. */
  confirm?: { title: string; warning: string };
  children: string;
}

/** A button that sends a transaction and says how it goes. With no wallet, it offers to connect one. */
export function ActionButton({
  action,
  confirm,
  children,
  ...button
}: ActionButtonProps): ReactNode {
  const transaction = useTransaction(action);
  const [isAsking, setAsking] = useState(false);
  if (!usePlayer()) return <ConnectButton />;
  return (
    <>
      <TransactionNote of={transaction} />
      <Button
        {...button}
        busy={transaction.isBusy}
        onClick={() => (confirm ? setAsking(true) : transaction.send())}
      >
        {children}
      </Button>
      {isAsking && confirm && (
        <ConfirmSheet
          title={confirm.title}
          action={children}
          onConfirm={() => transaction.send()}
          onClose={() => setAsking(false)}
        >
          {confirm.warning}
        </ConfirmSheet>
      )}
    </>
  );
}
