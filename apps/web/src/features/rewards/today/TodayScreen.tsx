import { useLayoutEffect, type ReactNode } from 'react';
import { BannerList, useHasStatusLine } from '../../../platform/ui/BannerList.tsx';
import { Logo } from '../../../platform/ui/Logo.tsx';
import { Card, Page } from '../../../platform/ui/Page.tsx';
import { t } from '../../../platform/words.ts';
import { SaveNote } from '../SaveNote.tsx';
import { ThemePicker } from '../ThemePicker.tsx';
import { THEMES } from '../themes.ts';
import { useProgress } from '../useProgress.ts';
import { useToday } from '../useToday.ts';
import { Achievements } from './Achievements.tsx';
import { AdventureCard } from './AdventureCard.tsx';
import { DailyCard } from './DailyCard.tsx';
import { Missions } from './Missions.tsx';
import { PlayCards } from './PlayCards.tsx';
import { Section } from './Section.tsx';

/** Shows the banners within the page, in place of the shell's thin strip. */
function Waiting(): ReactNode {
  useLayoutEffect(() => {
    useHasStatusLine.setState(true, true);
    return () => useHasStatusLine.setState(false, true);
  }, []);
  return (
    <BannerList className="flex-col gap-2 *:min-h-12 *:flex-none *:rounded-2xl *:px-3 *:text-base" />
  );
}

export function TodayScreen(): ReactNode {
  const today = useToday();
  const { totals } = useProgress();
  const earned = THEMES.filter(({ total, target }) => totals[total] >= target);

  return (
    <Page
      title={t('Today')}
      actions={
        <span className="lg:wide:hidden">
          <Logo withName />
        </span>
      }
    >
      <Waiting />
      <PlayCards />
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,17rem),1fr))] gap-3">
        <DailyCard {...today} />
        <AdventureCard {...today} />
      </div>
      <Missions {...today} />
      <Achievements />
      <Section
        title={t('Themes')}
        aside={t(
          '{count, plural, one {# of {total, number} unlocked} other {# of {total, number} unlocked}}',
          { count: earned.length, total: THEMES.length },
        )}
      >
        <ThemePicker />
      </Section>
      <Card>
        <SaveNote />
      </Card>
    </Page>
  );
}
