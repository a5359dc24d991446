import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { rich } from '../../platform/rich.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { t } from '../../platform/words.ts';
import { age } from './age.ts';

/** Asked once, before the first payment. */
export function AgeSheet({ onAdult, onClose }: { onAdult(): void; onClose(): void }): ReactNode {
  function confirm(): void {
    age.update(() => ({ version: 1, isAdult: true }));
    onClose();
    onAdult();
  }
  return (
    <Sheet title={t('Are you 18 or over?')} onClose={onClose}>
      <p className="text-muted">
        {rich(
          'Playing for money is for adults, where the law allows it. You can lose what you pay. By going on, you accept the <link>terms</link>.',
          {
            link: (words) => (
              <Link href="/terms" className="link">
                {words}
              </Link>
            ),
          },
        )}
      </p>
      <div className="grid grid-cols-2 gap-3">
        <Button onClick={onClose}>{t('No')}</Button>
        <Button look="primary" onClick={confirm}>
          {t('I am 18 or over')}
        </Button>
      </div>
    </Sheet>
  );
}
