import type { Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { OutsideLink } from '../../../platform/farcaster/OutsideLink.tsx';
import { rich } from '../../../platform/rich.tsx';
import { t } from '../../../platform/words.ts';
import { hasPage, logoUrl, type About } from '../about.ts';

/** The organiser, and what they say of the tournament. */
export function Byline({
  tournament,
  about,
}: {
  tournament: Tournament;
  about?: About;
}): ReactNode {
  const blokaz = useBlokaz();
  return (
    <div className="-mt-2 flex items-center gap-3">
      {about?.logo && (
        <img
          src={logoUrl(blokaz, tournament, about.logo)}
          alt=""
          className="size-14 shrink-0 rounded-xl"
        />
      )}
      <div className="grid min-w-0 grid-cols-1 gap-0.5 text-sm">
        <p className="flex min-w-0 items-center gap-2">
          {rich('<muted>Run by</muted>{name}', {
            muted: (words) => <span className="shrink-0 text-muted">{words}</span>,
            name: <PlayerName address={tournament.creator} />,
          })}
        </p>
        {about?.sponsors && (
          <p className="line-clamp-2 wrap-anywhere text-muted">
            {rich('With thanks to {sponsors}', {
              sponsors: <bdi className="text-white">{about.sponsors}</bdi>,
            })}
          </p>
        )}
      </div>
    </div>
  );
}

export function AboutCard({ about }: { about?: About }): ReactNode {
  if (!hasPage(about) || !(about.description || about.link)) return null;
  return (
    <section className="grid grid-cols-1 gap-2 rounded-2xl bg-panel p-4 wrap-anywhere">
      <h2 className="text-lg font-semibold">{t('From the organiser')}</h2>
      {about.description && (
        <p dir="auto" className="overflow-hidden text-sm whitespace-pre-line text-slate-200">
          {about.description}
        </p>
      )}
      {about.link && (
        <p className="text-sm">
          <OutsideLink href={about.link}>{new URL(about.link).host}</OutsideLink>
        </p>
      )}
      <p className="text-xs text-muted">
        {t('Blokaz has not checked this. Only the terms below decide who is paid.')}
      </p>
    </section>
  );
}
