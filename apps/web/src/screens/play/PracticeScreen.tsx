import { Medal } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { GameScreen } from '../../game/GameScreen.tsx';
import { HAS_CHAIN } from '../../site.ts';
import { randomHex32 } from '../../stores/hex.ts';
import { openChallenges } from '../../stores/challenges.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { runSlot } from '../../runs/machine.ts';
import { hasEnded, isLeft } from '../../runs/run.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { useLocalMode } from './useLocalMode.tsx';

const TodayStrip = lazy(async () => ({
  default: (await import('../../rewards/TodayStrip.tsx')).TodayStrip,
}));

export function PracticeScreen(): ReactNode {
  const challenge = useSaved(openChallenges).open.at(-1);
  const status = challenge ? (
    <Link href={challenge.href} className="link">
      Continue your challenge
    </Link>
  ) : (
    <Boundary fallback={null}>
      <Suspense>
        <TodayStrip />
      </Suspense>
    </Boundary>
  );
  const slot = runSlot('practice');
  // A player who comes back to a game that ended long ago gets a fresh board.
  const [arrivedTo] = useState(slot.get);
  const mode = useLocalMode({
    slot,
    deal: () => ({ deal: randomHex32() }),
    isStale: (run) => run === arrivedTo && hasEnded(run) && isLeft(run),
    actions: HAS_CHAIN && (
      <ButtonLink href="/ranked" icon={Medal}>
        Play ranked
      </ButtonLink>
    ),
  });
  return <GameScreen teaches={!challenge} mode={{ ...mode, title: 'Practice', status }} />;
}
