import { RANKED_MOVE_LIMIT } from '@blokaz/engine';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { chainScreen } from '../../chain/lazyScreen.tsx';
import { hasEnded, isLeft, type Run } from '../../game/runs/run.ts';
import { stats } from '../../game/runs/stats.ts';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import { useLocalMode } from '../../game/screen/useLocalMode.tsx';
import { HAS_CHAIN } from '../../platform/site.ts';
import { randomHex32 } from '../../platform/storage/hex.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import { Button, ButtonLink } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { openChallenges } from './challenges/openChallenges.ts';
import { commitment, dealRanked, isRanked } from './ranked/commitment.ts';
import { findUnsent, findWeeksBest, rankedGames } from './ranked/savedGames.ts';
import { useHitch } from './ranked/send.ts';
import { wantsStart } from './ranked/wantsStart.ts';
import { classicSlot } from './slot.ts';

/** The move limit is shown only once this few moves are left. */
const NEAR_LIMIT = 300;

const TodayStrip = lazy(async () => ({
  default: (await import('../rewards/TodayStrip.tsx')).TodayStrip,
}));

const loadNote = (): Promise<typeof import('./ranked/RankedNote.tsx')> =>
  import('./ranked/RankedNote.tsx');
const RankedNote = lazy(async () => ({ default: (await loadNote()).RankedNote }));

const StartScreen = chainScreen(async () => (await import('./ranked/StartScreen.tsx')).StartScreen);

/** React skips an element that it has seen, so a move does not render this. */
const TODAY = (
  <Boundary fallback={null}>
    <Suspense>
      <TodayStrip />
    </Suspense>
  </Boundary>
);

const PITCH = (
  <p className="text-xs text-muted">
    {t('Ranked games are public, and your best goes on the weekly board.')}
  </p>
);

function Status({ movesLeft }: { movesLeft: number }): ReactNode {
  const challenge = useSaved(openChallenges).open.at(-1);
  const [unsent] = findUnsent(useSaved(rankedGames));
  const mustSubmit = useHitch() === 'no-server' && unsent && unsent.id !== classicSlot().get()?.id;
  if (movesLeft <= NEAR_LIMIT)
    return t('{count, plural, one {# move left} other {# moves left}}', { count: movesLeft });
  if (mustSubmit)
    return (
      <Link href="/leaderboard" className="link">
        {t('Submit your best score')}
      </Link>
    );
  if (challenge)
    return (
      <Link href={challenge.href} className="link">
        {t('Continue your challenge')}
      </Link>
    );
  return TODAY;
}

/** @param insists A game that is not ranked ends, even if it is under way. */
export function ClassicScreen({ insists = false }: { insists?: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const slot = classicSlot();
  const isOn = isRanked(useSaved(commitment));
  const games = useSaved(rankedGames);
  const ended = games.all.find(({ id }) => id === slot.get()?.id);
  const [arrivedTo] = useState(slot.get);

  function isStale(run: Run): boolean {
    const isOtherKind = isOn !== (run.number !== undefined);
    if (isOtherKind && (insists || (run.status === 'playing' && run.moves === ''))) return true;
    // A player who comes back to a game that ended long ago gets a fresh board.
    return run === arrivedTo && hasEnded(run) && isLeft(run);
  }
  function startRanked(): void {
    wantsStart.setState(true, true);
    navigate('/ranked');
  }
  // Preload this, so that a ranked game can still end if the device goes offline.
  useEffect(() => void loadNote().catch(console.warn), []);
  const offer = HAS_CHAIN && !isOn;
  const mode = useLocalMode({
    slot,
    deal: () => dealRanked() ?? { deal: randomHex32() },
    isStale,
    note: ended ? <RankedNote game={ended} /> : offer && PITCH,
    actions: offer ? (
      <Button onClick={startRanked}>{t('Start ranked game')}</Button>
    ) : (
      isOn && <ButtonLink href="/leaderboard">{t('Leaderboard')}</ButtonLink>
    ),
  });
  const counts = isOn && mode.run?.number !== undefined;
  const { best } = useSaved(stats);
  const target = counts
    ? { label: t('This week'), score: findWeeksBest(games), record: best }
    : undefined;
  const status = <Status movesLeft={counts ? RANKED_MOVE_LIMIT - mode.game.moveCount : Infinity} />;
  // A lesson would take the status line from what the player still has to do.
  const teaches = useSaved(openChallenges).open.length + findUnsent(games).length === 0;
  return <GameScreen teaches={teaches} mode={{ ...mode, title: t('Classic'), target, status }} />;
}

export function RankedScreen(): ReactNode {
  return isRanked(useSaved(commitment)) ? <ClassicScreen insists /> : <StartScreen />;
}
