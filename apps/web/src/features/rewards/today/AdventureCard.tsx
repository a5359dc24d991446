import { Map, Play, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { rich } from '../../../platform/rich.tsx';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { t } from '../../../platform/words.ts';
import { LEVEL_COUNT } from '../../adventure/progress.ts';
import { adventure } from '../../adventure/savedAdventure.ts';
import { useProgress } from '../useProgress.ts';
import type { Today } from '../useToday.ts';

const STOPS = 5;

/** The few stops on the map before and after a level. */
function Trail({ level = LEVEL_COUNT + 1 }: { level?: number }): ReactNode {
  const { stars } = useSaved(adventure);
  const first = Math.max(1, Math.min(level - 2, LEVEL_COUNT - STOPS + 1));
  return (
    <div aria-hidden className="relative flex h-7.5 items-center justify-between">
      <span className="absolute inset-x-2 border-t-3 border-dotted border-raised" />
      {Array.from({ length: STOPS }, (_, index) => first + index).map((stop) => (
        <span
          key={stop}
          className={`relative grid size-7.5 place-items-center rounded-full text-[13px] font-semibold ${stars[stop - 1] ? 'bg-cyan-400 text-ink' : stop === level ? 'scale-120 bg-gold text-ink' : 'bg-ink text-muted'}`}
        >
          {stop}
        </span>
      ))}
    </div>
  );
}

export function AdventureCard({ level, hasPlayedDaily }: Today): ReactNode {
  const { stars, levels } = useProgress().totals;
  return (
    <section className="grid grid-cols-1 content-between gap-3 rounded-3xl bg-panel bg-linear-to-br from-cyan-400/15 to-70% p-4">
      <div className="flex flex-wrap items-center gap-x-3">
        <div className="flex-1 basis-32">
          <h2 className="text-xl/[1.2] font-bold">{t('Adventure')}</h2>
          <p className="text-sm">
            {level
              ? t(
                  '{count, plural, one {{won, number} of # level won} other {{won, number} of # levels won}}',
                  { count: LEVEL_COUNT, won: levels },
                )
              : t('Every level is won!')}
          </p>
        </div>
        <p className="grid justify-items-center text-xs text-muted">
          {rich(
            '{count, plural, one {<figure>{won, number}</figure> of # star} other {<figure>{won, number}</figure> of # stars}}',
            {
              count: LEVEL_COUNT * 3,
              won: stars,
              figure: (figure) => (
                <span className="flex items-center gap-0.5 text-3xl/none font-bold text-white">
                  <Star size={27} className={stars > 0 ? 'fill-gold text-gold' : 'text-muted'} />
                  {figure}
                </span>
              ),
            },
          )}
        </p>
      </div>
      <Trail level={level} />
      <ButtonLink
        href={level ? `/adventure/${level}` : '/adventure'}
        icon={level ? Play : Map}
        look={level && hasPlayedDaily ? 'primary' : 'secondary'}
      >
        {level ? t('Play level {level}', { level }) : t('Open the map')}
      </ButtonLink>
    </section>
  );
}
