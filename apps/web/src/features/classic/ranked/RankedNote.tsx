import { Suspense, type ReactNode } from 'react';
import { chainScreen } from '../../../chain/lazyScreen.tsx';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { Boundary } from '../../../platform/ui/Boundary.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { findWeeksBest, rankedGames, type RankedGame } from './savedGames.ts';
import { useHitch } from './send.ts';

const nothing = (): null => null;
const SubmitButton = chainScreen(
  async () => (await import('./SubmitButton.tsx')).SubmitButton,
  nothing,
  true,
);
const GuestNudge = chainScreen(
  async () => (await import('../../people/guests/GuestNudge.tsx')).GuestNudge,
  nothing,
  true,
);

const WAITS = {
  'no-server': t('This score counts only once you submit it.'),
  offline: t('You seem to be offline. This score is saved, and is sent when you are back.'),
  failed: t('This score is saved, but could not be sent. Blokaz keeps trying.'),
};

const LOSSES = {
  banned: t('This account is banned from the leaderboard.'),
  lost: t('The network dropped the start of your ranked games, so this one cannot count.'),
  used: t('A game on this deal has counted already.'),
};

/** Shows a part that needs the chain once it has loaded, and nothing if it cannot. */
const whenLoaded = (part: ReactNode): ReactNode => (
  <Boundary fallback={null}>
    <Suspense>{part}</Suspense>
  </Boundary>
);

/** What has become of a ranked game, for its result. */
export function RankedNote({ game }: { game: RankedGame }): ReactNode {
  const hitch = useHitch();
  const best = findWeeksBest(useSaved(rankedGames));
  const { outcome } = game;
  if (outcome === 'counted') {
    return (
      <>
        <Note tone="good">{t('Score checked and recorded.')}</Note>
        {whenLoaded(<GuestNudge />)}
      </>
    );
  }
  if (outcome && outcome !== 'lower') return <Note tone="warning">{LOSSES[outcome]}</Note>;
  if (outcome || game.score < best) {
    return (
      <div className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
        <p className="flex-1 basis-40">
          {best
            ? t('It does not beat your {score, number} this week, so it is not recorded.', {
                score: best,
              })
            : t('It does not beat your best this week, so it is not recorded.')}
        </p>
        {outcome && whenLoaded(<SubmitButton game={game} />)}
      </div>
    );
  }
  if (!hitch) return <Note>{t('Checking your score…')}</Note>;
  return (
    <>
      <Note tone="warning">{WAITS[hitch]}</Note>
      {hitch !== 'offline' && whenLoaded(<SubmitButton game={game} />)}
    </>
  );
}
