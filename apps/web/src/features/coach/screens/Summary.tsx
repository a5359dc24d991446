import type { Replay } from '@blokaz/engine';
import { ChevronRight, CircleHelp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { formatNumber, formatPercent } from '../../../platform/format.ts';
import { ButtonLink, IconButton } from '../../../platform/ui/Button.tsx';
import { Page } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { About } from '../About.tsx';
import { toPercent } from '../Accuracy.tsx';
import { findCostly, markOf, MARKS, summarize, MARK_NAMES } from '../words.ts';
import type { Review } from '../worker.ts';
import { Badge } from './Badge.tsx';
import { Graph } from './Graph.tsx';
import { turnPath } from './paths.ts';

function Ring({ accuracy }: Pick<Review, 'accuracy'>): ReactNode {
  const circle = { cx: 20, cy: 20, r: 18, strokeWidth: 3.4, fill: 'none', pathLength: 1000 };
  return (
    <div className="relative grid size-26 shrink-0 place-content-center text-center">
      <svg aria-hidden viewBox="0 0 40 40" className="absolute inset-0 -rotate-90">
        <circle {...circle} className="stroke-well" />
        {Boolean(accuracy) && (
          <circle
            {...circle}
            strokeLinecap="round"
            strokeDasharray={`${accuracy} 1000`}
            className="stroke-gold transition-[stroke-dasharray] duration-700 starting:[stroke-dasharray:0_1000]"
          />
        )}
      </svg>
      <span className="text-[30px]/8 font-bold">
        {accuracy === null ? '–' : formatPercent(toPercent(accuracy) / 100)}
      </span>
      <span className="text-[13px]/4 text-muted">{` ${t('accuracy')}`}</span>
    </div>
  );
}

export function Summary({ replay, review }: { replay: Replay; review: Review }): ReactNode {
  const { turns, accuracy, trios } = review;
  const [, navigate] = useLocation();
  const [isAboutOpen, setAboutOpen] = useState(false);
  const costly = findCostly(turns);
  const marks = turns.map(markOf);
  const help = (
    <IconButton icon={CircleHelp} label={t('About the coach')} onClick={() => setAboutOpen(true)} />
  );
  // Focus the result, so that a screen reader announces it and keyboard navigation starts there.
  useEffect(() => document.getElementById('result')!.focus({ preventScroll: true }), []);

  return (
    <Page title={tIn('title of the coach’s review of a game', 'Review')} back="/" actions={help}>
      <div className="-mt-3 -mb-6 grid grid-cols-1 gap-2 min-[22.4rem]:gap-3 wide:grid-cols-2">
        <div
          id="result"
          tabIndex={-1}
          className="flex flex-wrap items-center justify-center gap-x-5 gap-y-2 rounded-2xl bg-panel px-4 py-2.5 outline-none"
        >
          <Ring accuracy={accuracy} />
          <ul
            aria-label={t('{count, plural, one {# turn graded} other {# turns graded}}', {
              count: trios,
            })}
            className="grid flex-1 text-sm/[1.5]"
          >
            {MARKS.map((mark) => (
              <li key={mark} className="flex items-center gap-2">
                <Badge mark={mark} size={17} />
                <span className="flex-1">{MARK_NAMES[mark]} </span>
                <b className="font-semibold">
                  {formatNumber(marks.filter((one) => one === mark).length)}
                </b>
              </li>
            ))}
          </ul>
        </div>
        <section className="flex flex-col gap-1">
          <div className="flex flex-wrap items-baseline justify-between gap-x-3">
            <h2 className="font-semibold">{t('Board health')}</h2>
            <Link href={turnPath(0)} className="link text-sm">
              {t(
                '{count, plural, =1 {See the turn} one {See all # turn} other {See all # turns}}',
                { count: turns.length },
              )}
            </Link>
          </div>
          <Graph
            turns={turns}
            className="min-h-[clamp(72px,45dvh-184px,130px)] grow wide:min-h-20"
            onPick={(turn) => navigate(turnPath(turn))}
          />
        </section>
        {replay.startGrid && (
          <div className="col-span-full">
            <Note>
              {t('The coach does not know this level’s goal. It plays for points and room.')}
            </Note>
          </div>
        )}
        <section className="col-span-full grid grid-cols-1 gap-1">
          <h2 className="font-semibold">
            {costly.length === 1 ? t('The turn that cost most') : t('Turns that cost most')}
          </h2>
          {costly.length === 0 && (
            <p className="text-muted">
              {trios > 0
                ? t('None: the coach found nothing better than what was played.')
                : t('None: this game had no whole turn with a choice in it.')}
            </p>
          )}
          {costly.map((one) => (
            <Link
              key={one.turn}
              href={turnPath(one.turn)}
              className="flex min-h-11 items-center gap-3 rounded-xl bg-panel px-3 py-1 hover:bg-raised min-[22.4rem]:py-2"
            >
              <Badge mark={markOf(one)} size={26} />
              <span className="grid flex-1 leading-tight">
                <span className="font-semibold">
                  {t('Turn {turn}: {grade}', {
                    turn: one.turn + 1,
                    grade: MARK_NAMES[markOf(one)],
                  })}
                </span>
                <span className="text-xs text-muted">{summarize(one)}</span>
              </span>
              <ChevronRight size={18} className="shrink-0 text-muted rtl:-scale-x-100" />
            </Link>
          ))}
        </section>
        {costly[0] && (
          <ButtonLink
            look="primary"
            href={turnPath(costly[0].turn)}
            className="col-span-full [@media(max-height:660px)]:hidden"
          >
            {t('Start with turn {turn}', { turn: costly[0].turn + 1 })}
          </ButtonLink>
        )}
      </div>
      {isAboutOpen && <About onClose={() => setAboutOpen(false)} />}
    </Page>
  );
}
