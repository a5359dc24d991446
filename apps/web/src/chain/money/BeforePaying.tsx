import { useState, type ReactNode } from 'react';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { t } from '../../platform/words.ts';
import { COMES_BACK } from '../keys/purposes.ts';
import { chainName } from '../names/chainName.ts';

/** What must be said before an entry fee or a stake. `more` adds to what is behind its link. */
export function BeforePaying({ more }: { more: string[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const points = [
    t('Every move is checked, but nothing proves that a person made it.'),
    t(
      'The money is held on {chain}. Blokaz’s owner can change the rules that hold it, after a public delay.',
      { chain: chainName() },
    ),
    `${t('You also pay for network fees.')} ${COMES_BACK}`,
    ...more,
  ];
  return (
    <div className="text-sm text-muted">
      {t('You can lose this money, even to a program, and you trust Blokaz’s owner with it.')}{' '}
      <button type="button" className="link" onClick={() => setOpen(true)}>
        {t('Before you pay')}
      </button>
      {isOpen && (
        <Sheet title={t('Before you pay')} onClose={() => setOpen(false)}>
          <ul className="grid list-disc gap-2 ps-5 text-slate-200">
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </Sheet>
      )}
    </div>
  );
}
