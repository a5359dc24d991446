import { isLanguage, LANGUAGES } from '@blokaz/words';
import { useId, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { sessions } from '../../chain/server/savedSessions.ts';
import { LANGUAGE } from '../../platform/language.ts';
import { rich } from '../../platform/rich.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';
import { languageChoice, reloadInLanguage } from './choice.ts';

/** How long the reload waits for the server. The next page tells it, if this one could not. */
const PATIENCE_MS = 1500;

async function choose(chosen: string | null): Promise<void> {
  // It is later than the choice that it replaces, even if that came from a device with a faster clock.
  const isSaved = languageChoice.update(({ at }) => ({
    version: 1,
    chosen,
    at: Math.max(Date.now(), at + 1),
  }));
  if (Object.values(sessions.get().all).some(Boolean))
    await Promise.race([
      import('./tellServer.ts').then(({ tellServer }) => tellServer()).catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
  reloadInLanguage(isSaved ? null : chosen);
}

/** Whether the page took its language from the browser, and not from a choice or the link by which it was loaded. */
function followsDevice(): boolean {
  const loaded = new URL(performance.getEntriesByType('navigation')[0]?.name ?? '', location.href);
  return ![loaded.searchParams.get('language'), languageChoice.get().chosen].some(isLanguage);
}

export function LanguageCard(): ReactNode {
  const id = useId();
  const [picked, setPicked] = useState(() => (followsDevice() ? '' : (LANGUAGE as string)));
  return (
    <Card>
      <label htmlFor={id} className="text-lg font-semibold">
        {t('Language')}
      </label>
      <select
        id={id}
        value={picked}
        onChange={({ target: { value } }) => {
          setPicked(value);
          void choose(value || null);
        }}
        className="field"
      >
        <option value="">{t('Same as this device')}</option>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      {LANGUAGE !== 'en' && (
        <p className="text-sm text-muted">
          {rich(
            'The translations were made by a language model, and may have mistakes. <link>Send a correction</link>.',
            {
              link: (words) => (
                <Link href="/support" className="link">
                  {words}
                </Link>
              ),
            },
          )}
        </p>
      )}
    </Card>
  );
}
