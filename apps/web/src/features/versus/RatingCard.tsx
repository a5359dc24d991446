// A player's Versus record, for their profile.
import * as api from '@blokaz/api';
import { divisionOf } from '@blokaz/look';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useAnswer } from '../../chain/server/useAnswer.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { formatList, formatNumber, formatPercent } from '../../platform/format.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Hero } from '../../platform/ui/Hero.tsx';
import { Figures } from '../../platform/ui/Page.tsx';
import { t, tIn } from '../../platform/words.ts';
import { toPercent } from '../coach/Accuracy.tsx';
import { Standing } from './Emblem.tsx';
import { SeatButton } from './SeatButton.tsx';
import { useOwnMatches, useSeating } from './useVersus.ts';

const formatAccuracy = (percent: number): string => formatPercent(percent / 100);

function Trend({
  label,
  values,
  formatLast = formatNumber,
  color,
}: {
  label: string;
  values: number[];
  formatLast?(value: number): string;
  color: string;
}): ReactNode {
  if (values.length < 2) return null;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values
    .map(
      (value, index) =>
        `${(100 * index) / (values.length - 1)},${high > low ? (100 * (high - value)) / (high - low) : 50}`,
    )
    .join(' ');
  return (
    <figure className="grid flex-1 basis-28 gap-1 rounded-xl bg-well p-2.5">
      <svg
        role="img"
        aria-label={t('{title}, oldest first: {values}', {
          title: label,
          values: formatList(values.map(String), 'unit'),
        })}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="h-14 w-full overflow-visible"
      >
        <polygon points={`0,100 ${points} 100,100`} opacity={0.15} style={{ fill: color }} />
        <polyline
          points={points}
          fill="none"
          strokeWidth={2.5}
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
          style={{ stroke: color }}
        />
      </svg>
      <figcaption className="flex flex-wrap justify-between gap-x-2 text-xs text-muted">
        <span>{label}</span>
        <span dir="ltr">{`${formatNumber(values[0]!)} → ${formatLast(values.at(-1)!)}`}</span>
      </figcaption>
    </figure>
  );
}

export function RatingCard({
  address,
  isOwn = false,
}: {
  address: Address;
  isOwn?: boolean;
}): ReactNode {
  const record = useAnswer(api.getRating, { address }).data;
  if (!record || (record.count === 0 && !isOwn)) return null;
  const { rating, count, won, lost, history } = record;
  const { colorId } = divisionOf(rating);
  const accuracies = history.flatMap(({ accuracy }) =>
    accuracy === undefined ? [] : toPercent(accuracy),
  );
  return (
    <Hero colorId={colorId}>
      <h2 className="text-lg font-semibold">{t('Versus')}</h2>
      <Standing rating={rating} count={count} />
      {count === 0 ? (
        <ButtonLink href="/versus" icon={Swords}>
          {t('Play a match')}
        </ButtonLink>
      ) : (
        <Figures
          figures={{
            [t('Wins')]: formatNumber(won),
            [t('Losses')]: formatNumber(lost),
            [t('Accuracy')]: accuracies.length > 0 ? formatAccuracy(accuracies.at(-1)!) : '–',
          }}
        />
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        <Trend
          label={t('Rating')}
          values={history.map((one) => one.rating)}
          color={`var(--block-${colorId})`}
        />
        <Trend
          label={t('Accuracy')}
          values={accuracies}
          formatLast={formatAccuracy}
          color="var(--block-3)"
        />
      </div>
    </Hero>
  );
}

export function OwnRatingCard(): ReactNode {
  const player = usePlayer();
  const address = useOwnMatches().data?.account ?? player;
  return address && <RatingCard address={address} isOwn />;
}

export function ChallengeButton({ invitee }: { invitee: Address }): ReactNode {
  return (
    <SeatButton of={useSeating(api.createChallenge, { invitee })} icon={Swords}>
      {tIn('button that challenges a player', 'Challenge')}
    </SeatButton>
  );
}
