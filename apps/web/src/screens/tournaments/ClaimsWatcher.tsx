import type { Address } from 'viem';
import { useClaims } from '../../money/useClaims.ts';
import { useAlert } from '../../stores/alerts.ts';

export function ClaimsWatcher({ player }: { player: Address }): null {
  const isOwed = Boolean(useClaims(player).data?.length);
  useAlert(
    'claims',
    isOwed ? { text: 'You have a prize or refund to claim', href: '/claims' } : undefined,
  );
  return null;
}
