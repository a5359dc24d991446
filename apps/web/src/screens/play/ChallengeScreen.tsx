import type { Replay } from '@blokaz/engine';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { GameScreen } from '../../game/GameScreen.tsx';
import { runSlot } from '../../runs/machine.ts';
import { writeDeal } from '../../runs/run.ts';
import { formatNumber } from '@blokaz/look';
import { FromLink } from '../replay/FromLink.tsx';
import { useLocalMode } from './useLocalMode.tsx';

function Challenge({ replay: { deal } }: { replay: Replay }): ReactNode {
  const [query] = useSearchParams();
  const toBeat = Number(/^\s*(\d{1,9})\b/.exec(query.get('beat') ?? '')?.[1] ?? 0);
  const mode = useLocalMode({
    // A slot for each deal, so that opening one link never ends the game from another.
    slot: runSlot(`deal:${[deal].flat()[0]!.toString(36)}:${[deal].flat().length}`),
    deal: () => ({
      deal: writeDeal(deal),
      moveLimit: typeof deal === 'bigint' ? undefined : deal.length * 3,
    }),
  });

  const gap = toBeat - mode.game.score;
  const status =
    gap < 0 ? `Beaten by ${formatNumber(-gap)}!` : `${formatNumber(gap + 1)} more to beat it`;
  const challenge = toBeat > 0 && { status, target: { label: 'To beat', score: toBeat } };
  return <GameScreen mode={{ ...mode, ...challenge, title: 'Challenge', back: '/' }} />;
}

export function ChallengeScreen(): ReactNode {
  const { code } = useParams<{ code: string }>();
  return <FromLink code={code}>{(replay) => <Challenge key={code} replay={replay} />}</FromLink>;
}
