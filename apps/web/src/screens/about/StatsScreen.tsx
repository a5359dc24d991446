import type { ReactNode } from 'react';
import { Loaded } from '../../network/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { PlayPlots, useDays } from './days.tsx';
import { AboutLinks } from './parts.tsx';

export function StatsScreen(): ReactNode {
  return (
    <Page title="Statistics" back="/profile">
      <Loaded query={useDays()}>{(days) => <PlayPlots days={days} />}</Loaded>
      <AboutLinks />
    </Page>
  );
}
