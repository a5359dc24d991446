import { Suspense, useEffect, type ReactNode } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { chainScreen, lazyScreen } from '../chain/lazyScreen.tsx';
import { ResultFooterContext } from '../game/screen/ResultFooter.tsx';
import { greetHost } from '../platform/farcaster/greetHost.ts';
import { useHost } from '../platform/farcaster/host.ts';
import { useUncopied } from '../platform/sharing/uncopied.ts';
import { injectedProvider } from '../platform/site.ts';
import { settings } from '../platform/storage/settings.ts';
import { useSaved } from '../platform/storage/useSaved.ts';
import { Boundary } from '../platform/ui/Boundary.tsx';
import { Button, ButtonLink } from '../platform/ui/Button.tsx';
import { Page } from '../platform/ui/Page.tsx';
import { Failure, Loading } from '../platform/ui/states.tsx';
import { Toasts } from '../platform/ui/Toasts.tsx';
import { t } from '../platform/words.ts';
import { Banners } from './Banners.tsx';
import { NavBar } from './NavBar.tsx';
import { ROUTES } from './routes.ts';

const Watchers = chainScreen(
  async () => (await import('./Watchers.tsx')).Watchers,
  () => null,
  true,
);

const CopySheet = lazyScreen(
  async () => (await import('../platform/sharing/CopySheet.tsx')).CopySheet,
);

const NotFound = lazyScreen(async () => (await import('./NotFound.tsx')).NotFound);

const NextGoal = lazyScreen(
  async () => (await import('../features/rewards/NextGoal.tsx')).NextGoal,
);

const broken = (
  <Page title={t('Something went wrong')}>
    <Failure
      title={t('This screen did not load')}
      action={
        <>
          <ButtonLink href="/">{t('Back to the game')}</ButtonLink>
          <Button look="primary" onClick={() => location.reload()}>
            {t('Reload')}
          </Button>
        </>
      }
    >
      {t('You may be offline, or Blokaz may have been updated. Your saved games are safe.')}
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
              <ResultFooterContext value={NextGoal}>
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
              </ResultFooterContext>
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
