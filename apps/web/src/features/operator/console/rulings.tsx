// The operator's side of the server's moderation routes.
import type { Measure } from '@blokaz/engine';
import type { Blokaz } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import type { Address } from 'viem';
import { useRead } from '../../../chain/reading/useRead.ts';
import { askAs } from '../../../chain/server/session.ts';
import { useChange } from '../../../chain/server/useChange.tsx';
import { useSession, type Player } from '../../../chain/wallets/player.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';

export const DONE = {
  hide: 'Hidden',
  show: 'Shown again',
  dismiss: 'Dismissed',
  verify: 'Verified',
  unverify: 'No longer verified',
};

export interface Ruling {
  action: keyof typeof DONE;
  kind: 'name' | 'picture' | 'tournament' | 'game' | 'organiser';
  target: string;
  note?: string;
}

export interface Reported extends Pick<Ruling, 'kind' | 'target'> {
  player: Address;
  words: string[];
  picture?: string;
  game?: { score: number; review: Measure | null };
  count: number;
  reasons: string[];
}

export function askAsOperator<Answer>(
  blokaz: Blokaz,
  player: Player,
  path: string,
  { mayPrompt, ...asking }: { body?: object; query?: object; mayPrompt?: boolean } = {},
): Promise<Answer> {
  return askAs(blokaz, player, `operator/${path}`, asking, { needsWallet: true, mayPrompt });
}

/** Its answer also shows whether the server trusts this player. */
export function useQueue(): UseQueryResult<Reported[]> {
  const { player } = useSession();
  return useRead(
    ['queue', player?.address],
    async (blokaz) => (await askAsOperator<{ items: Reported[] }>(blokaz, player!, 'queue')).items,
    { enabled: player !== undefined && player.kind !== 'guest', refetchInterval: 30_000 },
  );
}

export function RuleButton({
  ruling,
  ...button
}: { ruling: Ruling } & ComponentProps<typeof Button>): ReactNode {
  const { run, isBusy, failure } = useChange();
  async function rule(): Promise<void> {
    const asking = { body: ruling, mayPrompt: true };
    if (await run((blokaz, player) => askAsOperator(blokaz, player, 'rulings', asking)))
      toast(DONE[ruling.action]);
  }
  return (
    <div className="grid flex-1 content-start gap-2">
      <Button {...button} busy={isBusy} onClick={() => void rule()} />
      {failure}
    </div>
  );
}
