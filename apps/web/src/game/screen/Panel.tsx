import { useState, type ReactNode } from 'react';
import { t } from '../../platform/words.ts';

interface PanelProps {
  label: string;
  /** The panel lies over the tray. This is for mid-game, when making room would resize the board under the finger. */
  floats: boolean;
  /** The panel is shown only on screens that have room beside the board. */
  isAside?: boolean;
  children: ReactNode;
}

/** The box beside the board. */
export function Panel({ label, floats, isAside, children }: PanelProps): ReactNode {
  const [isFolded, setFolded] = useState(false);
  const isHidden = floats && isFolded;
  return (
    <section
      aria-label={label}
      className={`snug mx-2 mb-2 ${isAside ? 'hidden wide:grid' : 'grid'} max-h-[46dvh] animate-rise grid-cols-1 gap-2 overflow-y-auto rounded-2xl bg-panel wide:mt-1 wide:max-h-[calc(100%-0.75rem)] wide:self-start lg:wide:mt-4 lg:wide:gap-3 ${floats ? 'end-0 bottom-0 shadow-lg absolute wide:static' : ''} ${isHidden ? 'px-3' : 'start-0 p-3 lg:wide:p-4'} ${floats || label === t('Result') ? 'unbidden' : ''}`}
    >
      {!isHidden && children}
      {floats && (
        <button
          type="button"
          aria-expanded={!isFolded}
          className="link min-h-6 text-sm"
          onClick={() => setFolded(!isFolded)}
        >
          {isFolded ? t('Show the message') : t('Hide')}
        </button>
      )}
    </section>
  );
}
