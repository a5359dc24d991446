import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { getChainTime } from '../getChainTime.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { requireTournament } from './getTournament.ts';
import { TOURNAMENT_LIMITS } from './rules.ts';

const PAGE_ESTIMATE = (TOURNAMENT_LIMITS.pageGas * 10n) / 13n;

/** One page. Pages are numbered by how many were left, so the last is 1. */
export const finalizing: Action<{ tournamentId: bigint; page?: number }> = {
  name: 'finalizeTournament',
  plan(blokaz, _from, { tournamentId, page = 1 }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await requireTournament(chain, tournamentId)).pagesLeft < page;
    const step = call(gameContract(blokaz), 'finalizeTournament', [tournamentId], isDone);
    // If someone else's page lands first, this call counts the next, which may take more. So it asks for
    // what a sender's margin of 30% makes the most that a page takes, which is also the sponsor's cap.
    const estimate: Step['estimate'] = async (...args) => {
      const needed = await step.estimate(...args);
      return page > 1 || needed > PAGE_ESTIMATE ? PAGE_ESTIMATE : needed;
    };
    return [{ ...step, estimate }];
  },
};

/**
 * Fixes the prizes or opens the refunds. Anyone may, and `claim` does it for those who are owed. With
 * over 100 entrants it takes several transactions, and skips those that others send meanwhile. A
 * wallet that pays its own fees first scores an Arena that needs it.
 */
export async function finalizeTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & SendOptions,
): Promise<Sent> {
  const { pagesLeft, terms, status, canFinalize } = await requireTournament(
    blokaz,
    tournamentId,
  ).catch((cause) => Promise.reject(explainError(cause)));
  const isUnscored = terms.format === 'arena' && status === 'open' && !canFinalize;
  if (isUnscored && !options.relay && (await getChainTime(blokaz)) >= terms.endTime)
    await (
      await import('./arena/scoreArena.ts')
    ).scoreArena(blokaz, wallet, { tournamentId, ...options });
  // Each is an order of its own: a wallet would batch the steps of one, past a block's gas.
  for (let page = pagesLeft; page > 1; page--)
    await send(blokaz, wallet, finalizing, { tournamentId, page }, options);
  return send(blokaz, wallet, finalizing, { tournamentId }, options);
}
