import type * as api from '@blokaz/api';
import { t } from '../../platform/words.ts';

type Own = api.AnswerOf<typeof api.listOwnMatches>;

/** What others have done that the player should hear of, newest first. */
export function findNews({
  matches,
  invites,
  beaten,
}: Own): { text: string; href: string; at: number }[] {
  const lost = matches.filter(
    ({ isRated, outcome, hasLeft, opponent }) =>
      !isRated && !hasLeft && outcome === 'lost' && opponent,
  );
  return [
    ...invites.map(({ id, at }) => ({
      text: t('You are challenged to a match'),
      href: `/v/${id}`,
      at,
    })),
    ...lost.flatMap(({ id, changedAt, playedAt }) =>
      changedAt > playedAt
        ? { text: t('A friend has beaten your challenge'), href: `/v/${id}`, at: changedAt }
        : [],
    ),
    ...beaten.map(({ at }) => ({
      text: t('Someone has beaten your shared score'),
      href: '/versus',
      at,
    })),
  ].sort((a, b) => b.at - a.at);
}
