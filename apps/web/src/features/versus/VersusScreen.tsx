import { ChevronRight } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { chainScreen } from '../../chain/lazyScreen.tsx';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import { BlockArt } from '../../platform/ui/Hero.tsx';
import { Page, RowLink } from '../../platform/ui/Page.tsx';
import { Loading } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { NoServer } from './NoServer.tsx';

const Hub = chainScreen<object>(async () => (await import('./Hub.tsx')).Hub, NoServer, true);

export function VersusScreen(): ReactNode {
  return (
    <Page title={t('Versus')}>
      <Boundary fallback={<NoServer isDown />}>
        <Suspense fallback={<Loading />}>
          <Hub />
        </Suspense>
      </Boundary>
      <RowLink href="/duels">
        <BlockArt rows={['.6..', '.99.', '9999', '3333']} className="size-11 shrink-0" />
        <span className="grid flex-1">
          <b className="font-semibold">{t('Fleet duel')}</b>
          <span className="text-sm text-muted">{t('Hide ten blocks, and find theirs first')}</span>
        </span>
        <ChevronRight size={20} className="text-muted rtl:-scale-x-100" />
      </RowLink>
    </Page>
  );
}
