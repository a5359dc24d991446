import type { ReactNode } from 'react';
import { Sheet } from '../ui/Sheet.tsx';
import { t } from '../words.ts';
import { useUncopied } from './uncopied.ts';

export function CopySheet(): ReactNode {
  const text = useUncopied();
  return (
    text !== null && (
      <Sheet title={t('Copy this')} onClose={() => useUncopied.setState(null, true)}>
        <textarea
          readOnly
          dir="auto"
          aria-label={t('Text to copy')}
          rows={4}
          value={text}
          onFocus={(event) => event.target.select()}
          className="field py-2"
        />
      </Sheet>
    )
  );
}
