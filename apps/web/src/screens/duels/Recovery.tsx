import type { HiddenFleet } from '@blokaz/sdk';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Hex } from 'viem';
import { copyText } from '../../share/share.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Card, Fold } from '../../ui/Page.tsx';
import { readRecoveryCode, writeRecoveryCode } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';

export function RecoveryCode({ hidden }: { hidden: HiddenFleet }): ReactNode {
  const code = writeRecoveryCode(hidden);
  return (
    <Fold title="Recovery code">
      <p className="text-sm text-muted">
        Your fleet is only on this device, and without it you can neither move nor claim a win. This
        code brings it to another. Keep it from your opponent.
      </p>
      <code className="rounded-xl bg-well p-3 text-sm wrap-anywhere">{code}</code>
      <Button icon={Copy} onClick={() => void copyText(code, 'Code copied')}>
        Copy the code
      </Button>
    </Fold>
  );
}

export function RecoveryForm({ root }: { root: Hex }): ReactNode {
  const [text, setText] = useState('');

  function change(pasted: string): void {
    setText(pasted);
    const { value } = readRecoveryCode(pasted, root);
    if (value) keepFleet(value);
  }

  return (
    <Card title="Your fleet is not on this device">
      <Field
        label="Recovery code"
        hint="Open this duel where you started it, and copy its code."
        spellCheck={false}
        value={text}
        error={text ? readRecoveryCode(text, root).error : undefined}
        onChange={change}
      />
    </Card>
  );
}
