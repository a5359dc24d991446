import type { Match } from '@blokaz/api';
import { matchReplay } from '@blokaz/engine';
import { RotateCcw, Zap } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { lazyScreen } from '../../chain/lazyScreen.tsx';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { DEVICE_ID, deviceDealer, deviceMatch, startDeviceMatch, toMatch } from './deviceDealer.ts';
import { createMatchDriver } from './matchDriver.ts';
import { ProgramName } from './ProgramName.tsx';
import { Race } from './Race.tsx';
import { Result } from './Result.tsx';

const GuardedReview = lazyScreen(
  async () => (await import('../coach/screens/ReviewScreen.tsx')).GuardedReview,
);

const nameOf = ({ opponent }: Match): ReactNode => <ProgramName program={opponent!.program!} />;

const actions = (
  <>
    <Button icon={RotateCcw} onClick={() => startDeviceMatch(true)}>
      {t('Rematch')}
    </Button>
    <Button look="primary" icon={Zap} onClick={() => startDeviceMatch(false)}>
      {t('Next match')}
    </Button>
  </>
);

function Played(): ReactNode {
  const [driver] = useState(() =>
    createMatchDriver(deviceDealer, toMatch(deviceMatch.get()!), Date.now()),
  );
  useEffect(() => driver.run(), [driver]);
  const result = (match: Match): ReactNode => (
    <Result
      match={match}
      name={nameOf(match)}
      reviewPath={`/v/${DEVICE_ID}/review`}
      actions={actions}
    />
  );
  return <Race driver={driver} nameOf={nameOf} result={result} />;
}

function Reviewed(): ReactNode {
  const replay = useMemo(() => {
    const { trios, turns } = toMatch(deviceMatch.get()!);
    return matchReplay(trios, turns);
  }, []);
  return <GuardedReview replay={replay} />;
}

/** An unrated match that needs no server. */
export function ProgramScreen(): ReactNode {
  const { view } = useParams<{ view?: string }>();
  const seed = useSaved(deviceMatch)?.seed;
  useLayoutEffect(() => {
    if (!seed) startDeviceMatch(false);
  }, [seed]);
  return seed && (view ? <Reviewed /> : <Played key={seed} />);
}
