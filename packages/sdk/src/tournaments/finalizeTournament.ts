import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { getChainTime } from '../getChainTime.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { requireTournament } from './getTournament.ts';
import { TOURNAMENT_LIMITS } from './rules.ts';

const PAGE_ESTIMATE = (TOURNAMENT_LIMITS.pageGas * 10n) / 13n;

/** Counts one page of scores. A page's number is how many pages were left before it, so the last is 1. */
export const finalizing: Action<{ tournamentId: bigint; page?: number }> = {
  name: 'finalizeTournament',
  plan(blokaz, _from, { tournamentId, page = 1 }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await requireTournament(chain, tournamentId)).pagesLeft < page;
    const step = call(gameContract(blokaz), 'finalizeTournament', [tournamentId], isDone);
    // If someone else's transaction lands first, this one counts the next page, which may take more gas.
    // So return the estimate that, with the sender's 30% margin, comes to the most that any page takes.
    // That is also the sponsor's cap.
    const estimate: Step['estimate'] = async (...args) => {
      const needed = await step.estimate(...args);
      return page > 1 || needed > PAGE_ESTIMATE ? PAGE_ESTIMATE : needed;
    };
    return [{ ...step, estimate }];
  },
};

/**
 * Fixes the prizes or opens the refunds. Anyone may call it, and `claim` does so for a player who is owed money.
 * With over 100 entrants it takes several transactions, and skips any that someone else sends meanwhile. Unless a
 * `relay` is given, it first scores an Arena that has not been scored.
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
  // Each page is a separate order. As steps of one order a wallet would batch them, and exceed a block's gas limit.
  for (let page = pagesLeft; page > 1; page--)
    await send(blokaz, wallet, finalizing, { tournamentId, page }, options);
  return send(blokaz, wallet, finalizing, { tournamentId }, options);
}
