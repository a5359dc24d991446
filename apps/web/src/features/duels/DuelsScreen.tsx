import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { chainPart } from '../../chain/chainPart.tsx';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { BlockArt, Hero } from '../../platform/ui/Hero.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';

const DuelLists = chainPart(async () => (await import('./DuelLists.tsx')).DuelLists);

export function DuelsScreen(): ReactNode {
  return (
    <Page title={t('Fleet duel')} back="/versus">
      <Hero colorId={4}>
        <BlockArt
          rows={['...6....', '..999...', '9999999.', '33333333']}
          className="mx-auto h-16"
        />
        <p className="text-center">
          {t('You each hide ten blocks and take turns to fire. The first to find all ten wins.')}
        </p>
        <ButtonLink look="primary" icon={Bot} href="/duels/computer">
          {t('Play the computer')}
        </ButtonLink>
      </Hero>
      <DuelLists />
    </Page>
  );
}
