import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../platform/ui/Button.tsx';
import { Page } from '../platform/ui/Page.tsx';
import { Empty } from '../platform/ui/states.tsx';
import { t } from '../platform/words.ts';

export function NotFound(): ReactNode {
  const home = <ButtonLink href="/">{t('Back to the game')}</ButtonLink>;
  return (
    <Page title={t('Page not found')}>
      <Empty icon={Compass} title={t('Nothing is at this address')} action={home} />
    </Page>
  );
}
