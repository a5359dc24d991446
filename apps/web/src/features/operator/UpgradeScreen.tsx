import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useBlokaz, useChainNow } from '../../chain/reading/useRead.ts';
import { formatMoment } from '../../platform/format.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Card, Page } from '../../platform/ui/Page.tsx';
import { Empty, Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { AboutLinks } from '../about/parts.tsx';
import { isUpgrade, isWaiting, useProposals } from './useProposals.ts';

function Queued({ readyAt }: { readyAt: number }): ReactNode {
  const isToCome = readyAt > useChainNow(10);
  return (
    <Card title={t('An upgrade is queued')}>
      <p className="text-slate-200">
        {isToCome
          ? t(
              'The owner of Blokaz’s contracts has queued new code for them, which can take effect from {date}.',
              { date: formatMoment(readyAt) },
            )
          : t(
              'The owner of Blokaz’s contracts has queued new code for them, which can take effect at any moment.',
            )}
      </p>
      <p className="text-sm text-muted">
        {t(
          'New code could change anything, including who is paid. If you would rather not trust it, claim what you are owed before then, and enter nothing that ends later.',
        )}
      </p>
      <ButtonLink href="/claims">{t('See what you can claim')}</ButtonLink>
    </Card>
  );
}

export function UpgradeScreen(): ReactNode {
  const { server } = useBlokaz();
  const proposals = useProposals();
  return (
    <Page title={t('Upgrades')} back="/profile">
      {server ? (
        <Loaded query={proposals}>
          {(all) => {
            const times = all
              .filter(isWaiting)
              .filter(isUpgrade)
              .map(({ readyAt }) => readyAt);
            return times.length > 0 ? (
              <Queued readyAt={Math.min(...times)} />
            ) : (
              <Empty icon={ShieldCheck} title={t('No upgrade is queued')} />
            );
          }}
        </Loaded>
      ) : (
        <Note>{t('This site has no server, so it cannot tell whether an upgrade is queued.')}</Note>
      )}
      <AboutLinks />
    </Page>
  );
}
