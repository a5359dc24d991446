import type { ReactNode } from 'react';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';
import { AboutLinks } from '../about/parts.tsx';
import { PlayPlots, useDays } from './days.tsx';

export function StatsScreen(): ReactNode {
  return (
    <Page title={t('Statistics')} back="/profile">
      <Loaded query={useDays()}>{(days) => <PlayPlots days={days} />}</Loaded>
      <AboutLinks />
    </Page>
  );
}
