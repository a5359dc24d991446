import { TOURNAMENT_LIMITS } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { Field } from '../../platform/ui/Field.tsx';
import { readBytes } from '../../platform/ui/typed.ts';
import { t } from '../../platform/words.ts';

/** The public reason for a strike or a ban, and its input field. `reason` is empty while the input is invalid. */
export function useReason(): { reason: string; field: ReactNode } {
  const [typed, setTyped] = useState('');
  const { value: reason = '', error } = readBytes(typed, 'reason', TOURNAMENT_LIMITS.reasonBytes);
  const field = (
    <Field
      label={t('Reason')}
      dir="auto"
      hint={t('Everyone can read it, and it cannot be deleted.')}
      value={typed}
      error={error}
      onChange={setTyped}
    />
  );
  return { reason, field };
}
