import { Unplug } from 'lucide-react';
import { lazy, type ComponentType, type ReactNode } from 'react';
import { HAS_CHAIN } from '../platform/site.ts';
import { ButtonLink } from '../platform/ui/Button.tsx';
import { Page } from '../platform/ui/Page.tsx';
import { Empty } from '../platform/ui/states.tsx';
import { t } from '../platform/words.ts';

export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}

function NoChain(): ReactNode {
  return (
    <Page title={t('Not available here')}>
      <Empty
        icon={Unplug}
        title={t('This site is not linked to Celo')}
        action={
          <ButtonLink href="/" look="primary">
            {t('Play Classic')}
          </ButtonLink>
        }
      >
        {t(
          'It was published without contract addresses, so ranked games, tournaments and staked duels are off. Classic, Adventure and the Daily work as usual.',
        )}
      </Empty>
    </Page>
  );
}

/**
 * Lazily loads a screen that needs the chain. The wallet code loads with the first such screen, and not before. The
 * screen shows a banner when the network is down, unless `isQuiet` is set.
 */
export function chainScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Without: ComponentType<NoInfer<Props>> = NoChain,
  isQuiet = false,
): ComponentType<Props> {
  if (!HAS_CHAIN) return Without;
  return lazyScreen(async () => {
    const [Screen, ChainProvider] = await Promise.all([
      load(),
      import('./ChainProvider.tsx').then(({ connectOnce }) => connectOnce()),
    ]);
    return function OnChain(props: Props) {
      return (
        <ChainProvider isQuiet={isQuiet}>
          <Screen {...props} />
        </ChainProvider>
      );
    };
  });
}
