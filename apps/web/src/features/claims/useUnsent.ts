import { getGame, TOURNAMENT_LIMITS, type Tournament } from '@blokaz/sdk';
import type { Address } from 'viem';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';
import { recordedSlot } from '../../game/runs/driver.ts';
import type { Banner } from '../../platform/banners.ts';
import { t } from '../../platform/words.ts';

/**
 * Banners for this device's finished Replay games that the chain still waits for. It asks the chain, since a score
 * can be recorded while its screen is closed.
 */
export function useUnsent(
  accounts: { player: Address; tournaments: Tournament[] }[],
  now: number,
): Banner[] {
  const blokaz = useBlokaz();
  const finished = accounts.flatMap(({ player, tournaments }) =>
    tournaments.flatMap(({ id, terms, status }) => {
      const run = recordedSlot(blokaz, player, id).get();
      const isInTime = status === 'open' && now <= terms.endTime + TOURNAMENT_LIMITS.grace;
      return isInTime && run?.seed && run.status === 'finished'
        ? [{ id, gameId: BigInt(run.gameId!) }]
        : [];
    }),
  );
  const { data: games } = useRead(
    ['unsent', finished],
    () => Promise.all(finished.map(({ gameId }) => getGame(blokaz, gameId))),
    { enabled: finished.length > 0, isLive: true },
  );
  return finished
    .filter((_, index) => games?.[index]?.status === 'active')
    .map(({ id }) => ({
      text: t('Submit your tournament score, or it will not count'),
      href: `/t/${id}/play`,
    }));
}
