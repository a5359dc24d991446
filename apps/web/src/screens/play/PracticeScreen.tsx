import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GameScreen } from '../../game/GameScreen.tsx';
import { HAS_CHAIN } from '../../site.ts';
import { randomHex32 } from '../../stores/hex.ts';
import { openChallenges } from '../../stores/challenges.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { runSlot } from '../../runs/machine.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { useLocalMode } from './useLocalMode.tsx';

export function PracticeScreen(): ReactNode {
  const challenge = useSaved(openChallenges).open.at(-1);
  const status = challenge && (
    <Link href={challenge.href} className="link">
      Continue your challenge
    </Link>
  );
  const mode = useLocalMode({
    slot: runSlot('practice'),
    deal: () => ({ deal: randomHex32() }),
    actions: HAS_CHAIN && (
      <ButtonLink href="/ranked" icon={Medal}>
        Play ranked
      </ButtonLink>
    ),
  });
  return <GameScreen teaches={!status} mode={{ ...mode, title: 'Practice', status }} />;
}
