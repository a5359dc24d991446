import { playReplay } from '@blokaz/engine';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { savedRun } from '../../../game/runs/run.ts';
import { replayOf } from '../../../game/runs/script.ts';
import { BlockArt } from '../../../platform/ui/Hero.tsx';
import { t } from '../../../platform/words.ts';
import { formatWait, useHouseCup } from '../useHouseCup.ts';

const classicRun = savedRun('run:practice');

function PlayCard({
  href,
  art,
  name,
  detail,
}: {
  href: string;
  art: string[];
  name: string;
  detail: string;
}): ReactNode {
  return (
    <Link
      href={href}
      className="flex flex-1 basis-36 items-center gap-2.5 rounded-2xl bg-raised p-3 shadow-[0_3px_0_var(--raised-edge)] hover:brightness-110"
    >
      <BlockArt rows={art} className="size-10 shrink-0" />
      <span className="grid min-w-0 grid-cols-1">
        <b className="line-clamp-2 wrap-break-word text-lg/[1.2] font-bold">
          <bdi>{name}</bdi>
        </b>{' '}
        <span className="text-sm/[1.2] wrap-break-word">{detail}</span>
      </span>
    </Link>
  );
}

/** The two modes that are there on any day, and the operator's weekly tournament. */
export function PlayCards(): ReactNode {
  const cup = useHouseCup();
  const run = classicRun.get();
  const score = run?.status === 'playing' && run.moves !== '' && playReplay(replayOf(run)).score;
  return (
    <div className="flex flex-wrap gap-3">
      <PlayCard
        href="/"
        art={['1..', '1.5', '115']}
        name={t('Classic')}
        detail={score ? t('Go on from {score, number}', { score }) : t('Beat your best')}
      />
      <PlayCard
        href="/versus"
        art={['3.2', '3.2', '3.2']}
        name={t('Versus')}
        detail={t('Race someone')}
      />
      {cup && (
        <PlayCard
          href={cup.href}
          art={['111', '.1.', '777']}
          name={cup.name || t('Weekly tournament')}
          detail={
            cup.startsIn
              ? t('Free to enter. Starts in {time}', { time: formatWait(cup.startsIn) })
              : t('Free to enter, and on now')
          }
        />
      )}
    </div>
  );
}
