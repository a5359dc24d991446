import type { ReactNode } from 'react';
import { LANGUAGE } from '../../platform/language.ts';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';

/** Wraps the content of a page that is not translated, and says so to a reader of another language. */
export function EnglishOnly({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {LANGUAGE !== 'en' && <Note>{t('This page is in English only.')}</Note>}
      <div lang="en" dir="ltr" className="contents">
        {children}
      </div>
    </>
  );
}
