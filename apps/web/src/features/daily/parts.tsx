// The parts that need the server and a player. They load only on a site that has a server.
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { chainScreen } from '../../chain/lazyScreen.tsx';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import { t } from '../../platform/words.ts';

function part<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Part = chainScreen(load, () => null, true);
  return function DailyPart(props: Props): ReactNode {
    return (
      <Boundary
        fallback={<p className="text-sm text-muted">{t('That did not load. Try a reload.')}</p>}
      >
        <Suspense>
          <Part {...props} />
        </Suspense>
      </Boundary>
    );
  };
}

export const Standing = part(async () => (await import('./online.ts')).Standing);
export const Board = part(async () => (await import('./online.ts')).Board);
export const SignIn = part(async () => (await import('./online.ts')).SignIn);
export const Connect = part(async () => (await import('./online.ts')).ConnectButton);
export const NotificationOffer = part(async () => (await import('./online.ts')).NotificationOffer);
