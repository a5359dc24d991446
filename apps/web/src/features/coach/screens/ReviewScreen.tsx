import { splitTurns, type Replay } from '@blokaz/engine';
import { GraduationCap, LockKeyhole } from 'lucide-react';
import { useEffect, useReducer, useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useStore } from 'zustand';
import { FromLink } from '../../../game/replays/FromLink.tsx';
import { Button, ButtonLink } from '../../../platform/ui/Button.tsx';
import { Page } from '../../../platform/ui/Page.tsx';
import { Empty, Failure } from '../../../platform/ui/states.tsx';
import { useNow } from '../../../platform/ui/useNow.ts';
import { t, tIn } from '../../../platform/words.ts';
import { createCoach } from '../coach.ts';
import { findLock } from '../guard.ts';
import { Summary } from './Summary.tsx';
import { TryView } from './TryView.tsx';
import { TurnView } from './TurnView.tsx';

const FAULTS = {
  unloaded: {
    title: t('The coach did not load'),
    children: t(
      'You may be offline, Blokaz may have been updated, or this browser may not allow it.',
    ),
  },
  crashed: {
    title: t('The coach stopped'),
    children: t('It met a fault while reviewing this game.'),
  },
};

function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page title={tIn('title of the coach’s review of a game', 'Review')} back="/">
      {children}
    </Page>
  );
}

function Progress({ done, total }: { done: number; total: number }): ReactNode {
  return (
    <div>
      <Empty icon={GraduationCap} title={t('The coach is looking at this game')}>
        {t('Turn {turn, number} of {total, number}', { turn: Math.min(done + 1, total), total })}
      </Empty>
      <div
        role="progressbar"
        aria-label={t('Turns reviewed')}
        aria-valuemax={total}
        aria-valuenow={done}
        className="mx-auto h-2.5 max-w-xs overflow-hidden rounded-full bg-well"
      >
        <div
          className="h-full origin-left rtl:origin-right bg-gold transition-transform"
          style={{ transform: `scaleX(${done / total})` }}
        />
      </div>
    </div>
  );
}

function Reviewed({ replay }: { replay: Replay }): ReactNode {
  const [coach] = useState(() => createCoach(replay));
  useEffect(() => coach.start(), [coach]);
  const { review, turnsDone, fault } = useStore(coach.store);
  const [query] = useSearchParams();

  if (fault) {
    const reload = <Button onClick={() => location.reload()}>{t('Reload')}</Button>;
    return (
      <Waiting>
        <Failure {...FAULTS[fault]} action={reload} />
      </Waiting>
    );
  }
  if (!review) {
    return (
      <Waiting>
        <Progress done={turnsDone} total={splitTurns(replay).length} />
      </Waiting>
    );
  }
  const { turns } = review;
  const asked = turns[Number(query.get('turn')) - 1];
  if (!asked) return <Summary replay={replay} review={review} />;
  if (query.has('try') && asked.kind === 'graded')
    return (
      <TryView key={asked.turn} replay={replay} turns={turns} coach={coach} original={asked} />
    );
  return <TurnView replay={replay} turns={turns} linked={asked.turn} />;
}

/** A game's review, unless it could help in a game that counts. */
export function GuardedReview({ replay }: { replay: Replay }): ReactNode {
  // A game may start or end in another tab, and a lock also lifts with time.
  const [, lookAgain] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    addEventListener('storage', lookAgain);
    return () => removeEventListener('storage', lookAgain);
  }, []);
  useNow(30);

  const lock = findLock(replay);
  if (!lock && replay.moves.length > 0) return <Reviewed replay={replay} />;
  const action = lock?.link && (
    <ButtonLink look="primary" href={lock.link.href}>
      {lock.link.label}
    </ButtonLink>
  );
  return (
    <Waiting>
      {lock ? (
        <Empty icon={LockKeyhole} title={t('No coach in a game that counts')} action={action}>
          {lock.reason}
        </Empty>
      ) : (
        <Empty icon={GraduationCap} title={t('This game has no moves to review')} />
      )}
    </Waiting>
  );
}

export function ReviewScreen(): ReactNode {
  const code = useLocationProperty(() => location.hash.slice(1));
  return (
    <FromLink code={code}>{(replay) => <GuardedReview key={code} replay={replay} />}</FromLink>
  );
}
