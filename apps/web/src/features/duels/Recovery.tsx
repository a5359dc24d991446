import type { HiddenFleet } from '@blokaz/sdk';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Hex } from 'viem';
import { copyText } from '../../platform/sharing/share.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { Card, Fold } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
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
      <code translate="no" className="rounded-xl bg-well p-3 text-sm wrap-anywhere">
        {code}
      </code>
      <Button icon={Copy} onClick={() => void copyText(code, 'Code copied')}>
        Copy the code
      </Button>
    </Fold>
  );
}

/** Asks the player to save their recovery code before staking. A browser may clear its storage, and Safari does. */
export function SaveCodeFirst({ hidden }: { hidden: HiddenFleet }): ReactNode {
  const code = writeRecoveryCode(hidden);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    setCopied(code);
    void copyText(code, 'Code copied');
  }

  return (
    <Card title="Save your recovery code first">
      <p className="text-sm text-muted">
        Your fleet is kept only in this browser, which may clear it. Without it or this code, you
        can neither move nor claim a win. Keep the code from your opponent.
      </p>
      {copied && copied !== code && (
        <Note tone="warning">Your fleet has changed, and so has its code. Copy it again.</Note>
      )}
      <Button icon={Copy} onClick={copy}>
        Copy the code
      </Button>
    </Card>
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
    <>
      <h3 className="font-semibold">Your fleet is not on this device</h3>
      <Field
        label="Recovery code"
        hint="Paste the code that you saved, or copy it from the device where you started."
        spellCheck={false}
        value={text}
        error={text ? readRecoveryCode(text, root).error : undefined}
        onChange={change}
      />
    </>
  );
}
