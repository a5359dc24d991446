import { Compass } from 'lucide-react';
import { Suspense, useEffect, type ReactNode } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { greetHost } from '../miniapp/greetHost.ts';
import { useHost } from '../miniapp/host.ts';
import { CopySheet } from '../share/CopySheet.tsx';
import { IS_MINIPAY } from '../site.ts';
import { useSaved } from '../stores/useSaved.ts';
import { settings } from '../stores/settings.ts';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { Banners } from './Banners.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { chainScreen } from '../lazy/lazyScreen.tsx';
import { NavBar } from './NavBar.tsx';
import { ROUTES } from './routes.ts';

const Watchers = chainScreen(
  async () => (await import('./Watchers.tsx')).Watchers,
  () => null,
);

const home = <ButtonLink href="/">Back to the game</ButtonLink>;

const broken = (
  <Page title="Something went wrong">
    <Failure
      title="This screen did not load"
      action={
        <>
          {home}
          <Button look="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </>
      }
    >
      You may be offline, or Blokaz may have been updated. Your saved games are safe.
    </Failure>
  </Page>
);

export function App(): ReactNode {
  const [path] = useLocation();
  const { host } = useHost();
  const { hasWallet } = useSaved(settings);
  useEffect(greetHost, []);

  return (
    <div className="flex h-full flex-col pt-(--safe-top) pr-(--safe-right) pl-(--safe-left)">
      <Banners />
      <div className="flex min-h-0 flex-1 flex-col wide:flex-row">
        <main className="min-h-0 min-w-0 flex-1">
          <Boundary key={path} fallback={broken}>
            <Suspense fallback={<Loading />}>
              <Switch>
                {Object.values(ROUTES)
                  .flatMap((section) => Object.entries(section))
                  .map(([pattern, Screen]) => (
                    <Route key={pattern} path={pattern}>
                      <Screen />
                    </Route>
                  ))}
                <Route>
                  <Page title="Page not found">
                    <Empty icon={Compass} title="Nothing is at this address" action={home} />
                  </Page>
                </Route>
              </Switch>
            </Suspense>
          </Boundary>
        </main>
        <NavBar />
      </div>
      <Toasts />
      <CopySheet />
      <Boundary fallback={null}>
        <Suspense>{(hasWallet || host || IS_MINIPAY) && <Watchers />}</Suspense>
      </Boundary>
    </div>
  );
}
