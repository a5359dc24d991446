import type { ReactNode } from 'react';
import { Sheet } from '../ui/Sheet.tsx';
import { useUncopied } from './uncopied.ts';

export function CopySheet(): ReactNode {
  const text = useUncopied();
  return (
    text !== null && (
      <Sheet title="Copy this" onClose={() => useUncopied.setState(null, true)}>
        <textarea
          readOnly
          aria-label="Text to copy"
          rows={4}
          value={text}
          onFocus={(event) => event.target.select()}
          className="field py-2"
        />
      </Sheet>
    )
  );
}
