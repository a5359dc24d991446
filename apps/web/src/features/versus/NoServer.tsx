import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { BlockArt, Hero } from '../../platform/ui/Hero.tsx';
import { t } from '../../platform/words.ts';

/** @param isDown There is a server, and it does not answer. */
export function NoServer({ isDown = false }: { isDown?: boolean }): ReactNode {
  return (
    <Hero colorId={3}>
      <BlockArt rows={['..1..', '33333', '3.3.3', '33333', '.4.4.']} className="mx-auto h-20" />
      <p role="status" className="text-center">
        {isDown
          ? t('Blokaz’s server is not answering, so there are no rated matches or challenges.')
          : t('This site has no server, so there are no rated matches or challenges.')}{' '}
        {t('A program on this device will play you, unrated.')}
      </p>
      <ButtonLink look="primary" icon={Bot} href="/v/program">
        {t('Play a program')}
      </ButtonLink>
    </Hero>
  );
}
