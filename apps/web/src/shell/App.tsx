import { Suspense, useEffect, type ReactNode } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { greetHost } from '../miniapp/greetHost.ts';
import { useHost } from '../miniapp/host.ts';
import { useUncopied } from '../share/uncopied.ts';
import { injectedProvider } from '../site.ts';
import { useSaved } from '../stores/useSaved.ts';
import { settings } from '../stores/settings.ts';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Failure, Loading } from '../ui/states.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { Banners } from './Banners.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { chainScreen, lazyScreen } from '../lazy/lazyScreen.tsx';
import { NavBar } from './NavBar.tsx';
import { ROUTES } from './routes.ts';

const Watchers = chainScreen(
  async () => (await import('./Watchers.tsx')).Watchers,
  () => null,
  true,
);

const CopySheet = lazyScreen(async () => (await import('../share/CopySheet.tsx')).CopySheet);

const NotFound = lazyScreen(async () => (await import('./NotFound.tsx')).NotFound);

const broken = (
  <Page title="Something went wrong">
    <Failure
      title="This screen did not load"
      action={
        <>
          <ButtonLink href="/">Back to the game</ButtonLink>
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
  const hasUncopied = useUncopied() !== null;
  const isMiniPay = injectedProvider()?.isMiniPay;
  useEffect(greetHost, []);

  return (
    <div
      data-minipay={isMiniPay || undefined}
      className="flex h-full flex-col pt-(--safe-top) pr-(--safe-right) pl-(--safe-left)"
    >
      <Banners />
      <div className="flex min-h-0 flex-1 flex-col wide:flex-row">
        <main tabIndex={-1} className="min-h-0 min-w-0 flex-1 outline-none">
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
                  <NotFound />
                </Route>
              </Switch>
            </Suspense>
          </Boundary>
        </main>
        <NavBar />
      </div>
      <Toasts />
      <Boundary fallback={null}>
        <Suspense>{hasUncopied && <CopySheet />}</Suspense>
      </Boundary>
      <Boundary fallback={null}>
        <Suspense>{(hasWallet || host || isMiniPay) && <Watchers />}</Suspense>
      </Boundary>
    </div>
  );
}
