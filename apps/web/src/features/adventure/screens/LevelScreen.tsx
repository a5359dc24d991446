import { Compass, Lock, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Page } from '../../../platform/ui/Page.tsx';
import { Empty } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { isOpen, LEVEL_COUNT, nextLevel } from '../progress.ts';
import { adventure } from '../savedAdventure.ts';
import { enterLevel } from '../tries.ts';
import { LevelGame } from './LevelGame.tsx';

export function LevelScreen(): ReactNode {
  const { level } = useParams<{ level: string }>();
  const { stars } = useSaved(adventure);
  const number = Number(level);
  const exists = /^\d+$/.test(level) && number >= 1 && number <= LEVEL_COUNT;
  if (exists && isOpen(stars, number)) return <LevelGame key={number} number={number} />;

  const next = nextLevel(stars);
  const ways = (
    <>
      <ButtonLink href="/adventure">{t('See the map')}</ButtonLink>
      {next && (
        <ButtonLink
          look="primary"
          icon={Play}
          href={`/adventure/${next}`}
          onClick={() => enterLevel(next)}
        >
          {t('Play level {level}', { level: next })}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page title={t('Adventure')} back="/adventure">
      {exists ? (
        <Empty icon={Lock} title={t('Level {level} is locked', { level: number })} action={ways}>
          {t('Each level opens when you win the one before it. You have reached level {level}.', {
            level: next!,
          })}
        </Empty>
      ) : (
        <Empty icon={Compass} title={t('There is no such level')} action={ways}>
          {t('Adventure has levels 1 to {last}.', { last: LEVEL_COUNT })}
        </Empty>
      )}
    </Page>
  );
}
