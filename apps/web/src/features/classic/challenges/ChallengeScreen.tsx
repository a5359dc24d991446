import type { Replay } from '@blokaz/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { FromLink } from '../../../game/replays/FromLink.tsx';
import { challengePath } from '../../../game/replays/links.ts';
import { hasEnded, isLeft } from '../../../game/runs/run.ts';
import { replayOf } from '../../../game/runs/script.ts';
import { GameScreen } from '../../../game/screen/GameScreen.tsx';
import { useLocalMode } from '../../../game/screen/useLocalMode.tsx';
import { HAS_CHAIN } from '../../../platform/site.ts';
import { Note } from '../../../platform/ui/states.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { challengeStatus, readToBeat } from './challengeStatus.ts';
import { noteChallenge } from './openChallenges.ts';
import { challengeFields, challengeName, challengeSlot } from './slot.ts';

function Challenge({ replay }: { replay: Replay }): ReactNode {
  const [query] = useSearchParams();
  const toBeat = readToBeat(query.get('beat') || '0');
  const slot = challengeSlot(replay);
  const [arrivedTo] = useState(slot.get);
  const mode = useLocalMode({
    slot,
    deal: () => challengeFields(replay),
    isStale: (run) => run === arrivedTo && hasEnded(run) && isLeft(run),
  });

  const isOver = mode.ending !== undefined;
  const name = challengeName(replay);
  const wayBack =
    !isOver && mode.game.moveCount > 0 ? challengePath(replay, toBeat ?? 0) : undefined;
  useEffect(() => noteChallenge(name, wayBack), [name, wayBack]);

  const beatenBy = isOver && toBeat && mode.game.score > toBeat ? mode.run : null;
  const [toldOf, setToldOf] = useState<string>();
  useEffect(() => {
    if (!beatenBy || !HAS_CHAIN) return;
    import('../../../game/replays/tellSender.ts')
      .then(({ noteBeaten }) => noteBeaten(replayOf(beatenBy), toBeat!))
      .then((isTold) => isTold && setToldOf(beatenBy.id))
      .catch(() => undefined);
  }, [beatenBy, toBeat]);
  const note = beatenBy && toldOf === beatenBy.id && (
    <Note tone="good">{t('Its sender has been told your name and score.')}</Note>
  );
  const ending = mode.ending && { ...mode.ending, note };

  const goal = toBeat
    ? {
        status: challengeStatus(mode.game.score, toBeat, isOver),
        target: { label: t('To beat'), score: toBeat },
      }
    : { status: toBeat === undefined && t('This link’s score to beat is not a whole number') };
  return (
    <GameScreen
      mode={{
        ...mode,
        ...goal,
        ending,
        title: tIn('title of a game on a shared deal', 'Challenge'),
        back: '/',
      }}
    />
  );
}

export function ChallengeScreen(): ReactNode {
  const { code } = useParams<{ code: string }>();
  return <FromLink code={code}>{(replay) => <Challenge key={code} replay={replay} />}</FromLink>;
}
