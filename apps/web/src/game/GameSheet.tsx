import type { ReactNode } from 'react';
import { ConfirmSheet } from '../ui/Sheet.tsx';
import type { Mode } from './mode.ts';
import { RulesSheet } from './RulesSheet.tsx';

/** The sheets that the top bar opens. They are left out of the first load. */
export function GameSheet({
  sheet,
  stop,
  onClose,
}: {
  sheet: 'rules' | 'stop';
  stop: Mode['stop'];
  onClose(): void;
}): ReactNode {
  if (sheet === 'rules') return <RulesSheet onClose={onClose} />;
  return (
    stop && (
      <ConfirmSheet
        title="End this game?"
        action={stop.action}
        onConfirm={stop.onConfirm}
        onClose={onClose}
      >
        {stop.warning}
      </ConfirmSheet>
    )
  );
}
