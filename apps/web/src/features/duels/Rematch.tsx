import type { Duel, Token } from '@blokaz/sdk';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatUnits, zeroAddress, type Address } from 'viem';
import { readUnsettled } from '../../chain/money/unsettled.ts';
import { useRead } from '../../chain/reading/useRead.ts';
import { formatDecimal } from '../../platform/money.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';

/** A challenge between these two that is still open, whichever of them made it. */
export function findOpenChallenge(
  { duels, challenges }: Awaited<ReturnType<typeof readUnsettled>>,
  opponent: Address,
  now: number,
): Duel | undefined {
  return [...challenges, ...duels].find(
    ({ status, deadline, sides }) =>
      status === 'open' && deadline >= now && sides.some(({ player }) => player === opponent),
  );
}

/** A link to the challenge that either player has already made, or else to a form with this duel's terms. */
export function Rematch({
  duel,
  token,
  side,
  now,
}: {
  duel: Duel;
  token: Token;
  side: 0 | 1;
  now: number;
}): ReactNode {
  const opponent = duel.sides[side === 0 ? 1 : 0].player;
  const { player } = duel.sides[side];
  const affairs = useRead(['unsettled', player], (blokaz) => readUnsettled(blokaz, player), {
    isLive: true,
  }).data;
  if (opponent === zeroAddress) return null;
  const open = affairs && findOpenChallenge(affairs, opponent, now);
  if (open && open.id !== duel.id) {
    return (
      <ButtonLink icon={Swords} href={`/d/${open.id}`}>
        {open.sides[0].player === opponent ? t('See their challenge') : t('See your challenge')}
      </ButtonLink>
    );
  }
  const terms = new URLSearchParams({
    opponent,
    token: duel.token,
    stake: formatDecimal(formatUnits(duel.stake, token.decimals)),
    clock: String(duel.moveSeconds),
  });
  return (
    <ButtonLink icon={Swords} href={`/duels/new?${terms}`}>
      {t('Rematch')}
    </ButtonLink>
  );
}
