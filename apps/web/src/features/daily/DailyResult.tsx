import { DAILY_LATE_DAYS } from '@blokaz/api';
import { ChartColumn } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { endOfDay } from '../../game/runs/dailyStreak.ts';
import type { Run } from '../../game/runs/run.ts';
import { formatMoment } from '../../platform/format.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { t, tIn } from '../../platform/words.ts';
import { DailySheet } from './DailySheet.tsx';
import { Connect, NotificationOffer, SignIn, Standing } from './parts.tsx';
import type { DailyTry } from './savedTries.ts';
import { sendTries, useSending } from './send.ts';
import { standingScore, useFirstTry } from './tries.ts';

const REFUSALS: Record<string, string> = {
  'too-early': t('That day has not begun, so it is not on the board. Check this device’s clock.'),
  'too-late': t('It reached the server after that day’s board had closed.'),
  'illegal-move': t('The server could not replay it, so it is not on the board.'),
};

/** Says whether a first try has reached the day's board, and if not, why. */
function Fate({ first }: { first: DailyTry }): ReactNode {
  const { hasServer, hitch } = useSending();
  const { day, outcome } = first;
  if (outcome && outcome in REFUSALS) return REFUSALS[outcome];
  if (hasServer === false) return t('This site has no server, so there is no board.');
  if (outcome) return hasServer && <Standing day={day} score={standingScore(first)} />;
  if (!hitch) return t('Sending it to the board…');
  if (hitch.code === 'no-player') return hitch.words;
  if (hitch.code === 'signed-out') return t('Sign in to put it on the board.');

  const deadline = formatMoment(endOfDay(day + DAILY_LATE_DAYS));
  return `${hitch.words} ${t('It is saved, and counts if it is sent by {deadline}.', { deadline })}`;
}

function describeFirst(first: DailyTry, run: Run): string {
  const score = standingScore(first);
  if (first.outcome === 'second') return t('Your first try, elsewhere: {score, number}', { score });
  return first.id === run.id
    ? t('First try: {score, number}', { score })
    : t('Your first try: {score, number}', { score });
}

/** The Daily's part of a result: the first try, and a button that opens the day's board. */
export function DailyResult({ run, day }: { run: Run; day: number }): ReactNode {
  const first = useFirstTry(day);
  const { hasServer, hitch, needsSignIn } = useSending();
  const [isOpen, setOpen] = useState(false);
  useEffect(sendTries, []);
  const isWaiting = first && !first.outcome;

  return (
    <div className="grid grid-cols-1 gap-2 rounded-xl bg-ink p-2.5">
      <div className="flex flex-wrap items-center gap-2">
        <div role="status" className="flex-1 basis-36 text-sm/[1.25] text-muted">
          {first ? (
            <>
              <p className="font-semibold text-white">{describeFirst(first, run)}</p>
              <Fate first={first} />
            </>
          ) : (
            t('This game is from before the Daily had a board. Your next is your first try.')
          )}
        </div>
        <Button icon={ChartColumn} onClick={() => setOpen(true)}>
          {hasServer === false ? t('Streak') : tIn('the day’s ranking of scores', 'Board')}
        </Button>
      </div>
      {isWaiting && hitch?.code === 'no-player' && <Connect />}
      {isWaiting && needsSignIn && <SignIn />}
      {hasServer && first?.outcome === 'counted' && <NotificationOffer kind="streak" />}
      {isOpen && <DailySheet day={day} onClose={() => setOpen(false)} />}
    </div>
  );
}
