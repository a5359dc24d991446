import { Suspense, type ComponentType, type ReactNode } from 'react';
import { Boundary } from '../platform/ui/Boundary.tsx';
import { Loading, Note } from '../platform/ui/states.tsx';
import { t } from '../platform/words.ts';
import { chainScreen } from './lazyScreen.tsx';

/** Wraps the part of a screen that needs the chain, so that the rest works offline and on a site with no contracts. */
export function chainPart(load: () => Promise<ComponentType>): ComponentType {
  const Part = chainScreen(load, () => (
    <Note>{t('This site is not linked to Celo, so wallet features are off.')}</Note>
  ));
  return function ChainPart(): ReactNode {
    return (
      <Boundary
        fallback={
          <Note tone="warning">
            {t('Wallet features did not load. Check your connection and reload.')}
          </Note>
        }
      >
        <Suspense fallback={<Loading />}>
          <Part />
        </Suspense>
      </Boundary>
    );
  };
}
