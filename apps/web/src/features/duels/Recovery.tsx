import type { HiddenFleet } from '@blokaz/sdk';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Hex } from 'viem';
import { copyText } from '../../platform/sharing/share.ts';
import { toast } from '../../platform/toasts.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Card, Fold } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { Restore } from '../people/guests/Restore.tsx';
import { readRecoveryCode, writeRecoveryCode } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';

export function RecoveryCode({ hidden }: { hidden: HiddenFleet }): ReactNode {
  const code = writeRecoveryCode(hidden);
  return (
    <Fold title={t('Recovery code')}>
      <p className="text-sm text-muted">
        {t(
          'Your fleet is only on this device, and without it you can neither move nor claim a win. This code brings it to another. Keep it from your opponent.',
        )}
      </p>
      <code dir="ltr" translate="no" className="rounded-xl bg-well p-3 text-sm wrap-anywhere">
        {code}
      </code>
      <Button icon={Copy} onClick={() => void copyText(code, t('Code copied'))}>
        {t('Copy the code')}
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
    void copyText(code, t('Code copied'));
  }

  return (
    <Card title={t('Save your recovery code first')}>
      <p className="text-sm text-muted">
        {t(
          'Your fleet is kept only in this browser, which may clear it. Without it or this code, you can neither move nor claim a win. Keep the code from your opponent.',
        )}
      </p>
      {copied && copied !== code && (
        <Note tone="warning">
          {t('Your fleet has changed, and so has its code. Copy it again.')}
        </Note>
      )}
      <Button icon={Copy} onClick={copy}>
        {t('Copy the code')}
      </Button>
    </Card>
  );
}

/** Takes any recovery code: a guest's, or a duel's. With a `root`, a duel's must be for that fleet. */
export function RecoveryField({ root, hint }: { root?: Hex; hint: string }): ReactNode {
  function takeDuelCode(pasted: string): string | null {
    const { value, error } = readRecoveryCode(pasted, root);
    if (!value) return error;
    keepFleet(value);
    if (!root)
      toast(
        t(
          'The code is kept. To play its duel, you also need the wallet or the guest that is in it.',
        ),
      );
    return null;
  }
  return <Restore hint={hint} takeDuelCode={takeDuelCode} />;
}

export function RecoveryForm({ root }: { root: Hex }): ReactNode {
  return (
    <>
      <h3 className="font-semibold">{t('Your fleet is not on this device')}</h3>
      <RecoveryField
        root={root}
        hint={t('Paste the code that you saved, or copy it from the device where you started.')}
      />
    </>
  );
}
