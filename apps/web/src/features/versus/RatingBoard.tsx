import * as api from '@blokaz/api';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useSearchParams } from 'wouter';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useAnswer } from '../../chain/server/useAnswer.ts';
import { RowLink } from '../../platform/ui/Page.tsx';
import { Tabs } from '../../platform/ui/Tabs.tsx';
import { t, tIn } from '../../platform/words.ts';
import { Emblem, formatRating } from './Emblem.tsx';

const NEAR = tIn('tab for players with a rating close to yours', 'Near you');
const FRIENDS = t('Friends');
const TABS = { [NEAR]: '/versus', [FRIENDS]: '/versus?list=friends' };

export function RatingBoard({ player }: { player: Address }): ReactNode {
  const friends = useSearchParams()[0].get('list') === 'friends';
  const query = useAnswer(api.listRatings, { player, friends });
  return (
    <section className="grid grid-cols-1 gap-1.5">
      <h2 className="px-1 text-lg font-semibold">{t('Ratings')}</h2>
      <Tabs label={t('Ratings')} tabs={TABS} current={friends ? FRIENDS : NEAR} />
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="rounded-xl bg-panel p-4 text-center text-sm text-muted">
              {friends
                ? t('Nobody whom you follow has a rating yet.')
                : t('Nobody has a rating yet.')}
            </p>
          ) : (
            <ol aria-label={t('Ratings')} className="grid grid-cols-1 gap-1.5">
              {items.map(({ player: other, rating, count }) => (
                <li key={other}>
                  <RowLink href={`/p/${other}`}>
                    <span className="grid min-w-0 flex-1 grid-cols-1 justify-items-start">
                      <PlayerName address={other} />
                    </span>
                    <Emblem rating={rating} className="size-6" />
                    <b className="text-lg font-semibold">{formatRating(rating, count)}</b>
                  </RowLink>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </section>
  );
}
