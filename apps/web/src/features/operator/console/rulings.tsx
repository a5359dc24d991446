// The operator's side of the server's moderation routes.
import * as api from '@blokaz/api';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { useRead } from '../../../chain/reading/useRead.ts';
import { callAs } from '../../../chain/server/session.ts';
import { useServerMutation } from '../../../chain/server/useServerMutation.tsx';
import { useSession } from '../../../chain/wallets/player.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';

export const DONE = {
  hide: 'Hidden',
  show: 'Shown again',
  dismiss: 'Dismissed',
  reopen: 'Reports reopened',
  verify: 'Verified',
  unverify: 'No longer verified',
  mark: 'Moved to the programs’ pool',
  unmark: 'Moved back among people',
};

export type Ruling = api.InputOf<typeof api.addRuling>;
export type Reported = api.AnswerOf<typeof api.getReportQueue>['items'][number];

/** The queue of reports. The query fails if the server does not accept this player as an operator. */
export function useQueue(): UseQueryResult<Reported[]> {
  const { player } = useSession();
  return useRead(
    ['queue', player?.address],
    async (blokaz) => (await callAs(blokaz, player!, api.getReportQueue, {})).items,
    { enabled: player !== undefined && player.kind !== 'guest', refetchInterval: 30_000 },
  );
}

export function RuleButton({
  ruling,
  ...button
}: { ruling: Ruling } & ComponentProps<typeof Button>): ReactNode {
  const { run, isPending, failure } = useServerMutation(
    (blokaz, player) => callAs(blokaz, player, api.addRuling, ruling, { mayPrompt: true }),
    () => toast(DONE[ruling.action]),
  );
  return (
    <div className="grid flex-1 content-start gap-2">
      <Button {...button} busy={isPending} onClick={run} />
      {failure}
    </div>
  );
}
