import { playReplay } from '@blokaz/engine';
import { Medal, Settings } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { chainPart } from '../../chain/chainPart.tsx';
import { chainScreen } from '../../chain/lazyScreen.tsx';
import { dayAt, endOfDay, streakAt } from '../../game/runs/dailyStreak.ts';
import { runSlot } from '../../game/runs/machine.ts';
import { replayOf } from '../../game/runs/script.ts';
import { stats } from '../../game/runs/stats.ts';
import { formatList, formatNumber, formatTime } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Card, Figures, Page } from '../../platform/ui/Page.tsx';
import { useNow } from '../../platform/ui/useNow.ts';
import { t, tIn } from '../../platform/words.ts';
import { AboutLinks } from '../about/parts.tsx';
import { openChallenges } from '../classic/challenges/openChallenges.ts';
import { SaveNote } from '../rewards/SaveNote.tsx';
import { useProgress } from '../rewards/useProgress.ts';

const ChainRecord = chainPart(async () => (await import('./ChainRecord.tsx')).ChainRecord);
const OwnCard = chainScreen(
  async () => (await import('../people/OwnCard.tsx')).OwnCard,
  () => null,
  true,
);

const OwnRatingCard = chainScreen(
  async () => (await import('../versus/RatingCard.tsx')).OwnRatingCard,
  () => null,
  true,
);

function ScoreChart({ scores }: { scores: number[] }): ReactNode {
  const top = Math.max(...scores);
  return (
    <figure className="grid gap-1">
      <div
        role="img"
        dir="ltr"
        aria-label={t('Recent scores, oldest first: {scores}', {
          scores: formatList(scores.map(String), 'unit'),
        })}
        className="flex h-24 items-end gap-1 rounded-xl bg-well p-2"
      >
        {scores.map((score, index) => (
          <span
            key={index}
            title={formatNumber(score)}
            style={{ height: `${(100 * score) / top}%` }}
            className={`min-h-1 max-w-7 flex-1 rounded ${score === top ? 'bg-gold' : 'bg-cyan-400'}`}
          />
        ))}
      </div>
      <figcaption className="flex flex-wrap justify-between gap-x-2 text-xs text-muted">
        <span>{t('Recent games on this device')}</span>
        <span>{t('Highest: {score, number}', { score: top })}</span>
      </figcaption>
    </figure>
  );
}

function scoreIn(slotName: string): number {
  const run = runSlot(slotName).get();
  return run ? playReplay(replayOf(run), run.moveLimit).score : 0;
}

export function ProfileScreen(): ReactNode {
  const all = useSaved(stats);
  const { totals } = useProgress();
  const now = useNow(60);
  const { open } = useSaved(openChallenges);
  return (
    <Page
      title={t('Profile')}
      actions={
        <ButtonLink look="quiet" icon={Settings} href="/settings">
          {t('Settings')}
        </ButtonLink>
      }
    >
      <Boundary fallback={null}>
        <Suspense>
          <OwnCard />
          <OwnRatingCard />
        </Suspense>
      </Boundary>
      <Card title={t('Your games')}>
        <Figures
          figures={{
            [tIn('the player’s highest score', 'Best')]: formatNumber(all.best),
            [t('Games')]: formatNumber(totals.games),
            [t('Longest combo')]: `×${formatNumber(totals.combo)}`,
            [t('Daily streak')]: formatNumber(streakAt(all.dailies, now)),
          }}
        />
        {all.recent.length > 0 ? (
          <ScoreChart scores={all.recent.map(({ score }) => score)} />
        ) : (
          <p className="rounded-xl bg-well p-4 text-center text-sm text-muted">
            {t('Scores from Classic and the Daily on this device show up here.')}
          </p>
        )}
        <p className="text-xs text-muted">
          {t('A new Daily comes each day at {time}, your time.', {
            time: formatTime(endOfDay(dayAt(now).day)),
          })}
        </p>
        <ButtonLink href="/today" icon={Medal}>
          {t('Missions and achievements')}
        </ButtonLink>
        <SaveNote />
      </Card>
      {open.length > 0 && (
        <Card title={t('Challenges in play')}>
          {open.toReversed().map(({ name, href }) => (
            <ButtonLink key={name} href={href}>
              {t('Continue at {score, number}', { score: scoreIn(name) })}
            </ButtonLink>
          ))}
        </Card>
      )}
      <ChainRecord />
      <AboutLinks />
    </Page>
  );
}
