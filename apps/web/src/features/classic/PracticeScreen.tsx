import { Medal } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { runSlot } from '../../game/runs/machine.ts';
import { hasEnded, isLeft } from '../../game/runs/run.ts';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import { useLocalMode } from '../../game/screen/useLocalMode.tsx';
import { HAS_CHAIN } from '../../platform/site.ts';
import { randomHex32 } from '../../platform/storage/hex.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { openChallenges } from './challenges/openChallenges.ts';

const TodayStrip = lazy(async () => ({
  default: (await import('../rewards/TodayStrip.tsx')).TodayStrip,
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
