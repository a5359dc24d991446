import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { GameScreen } from '../../game/GameScreen.tsx';
import { HAS_CHAIN } from '../../site.ts';
import { randomHex32 } from '../../stores/hex.ts';
import { useAlert } from '../../stores/alerts.ts';
import { openChallenges } from '../../stores/challenges.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { runSlot } from '../../runs/machine.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { useLocalMode } from './useLocalMode.tsx';

export function PracticeScreen(): ReactNode {
  const challenge = useSaved(openChallenges).open.at(-1);
  useAlert('challenge', challenge && { text: 'Continue your challenge', href: challenge.href });
  const mode = useLocalMode({
    slot: runSlot('practice'),
    deal: () => ({ deal: randomHex32() }),
    actions: HAS_CHAIN && (
      <ButtonLink href="/ranked" icon={Medal}>
        Play ranked
      </ButtonLink>
    ),
  });
  return <GameScreen teaches mode={{ ...mode, title: 'Practice' }} />;
}
