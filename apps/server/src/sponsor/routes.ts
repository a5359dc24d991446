import * as api from '@blokaz/api';
import { handle, type Handler } from '../http/handler.ts';
import { refusal } from '../http/refusal.ts';
import type { FindCaller } from './context.ts';
import type { Sponsor } from './sponsor.ts';

export const NO_SPONSOR = refusal('no-sponsor');

export function sponsorRoutes(
  sponsor: Sponsor | undefined,
  ourChainId: number,
  findCaller: FindCaller,
): Handler[] {
  function requireSponsor(): Sponsor {
    if (!sponsor) throw NO_SPONSOR;
    return sponsor;
  }
  return [
    handle(api.relay, async ({ chainId, call, link }, { request }) => {
      if (chainId !== ourChainId)
        throw refusal('wrong-chain', { ours: ourChainId, asked: chainId });
      const caller = await findCaller(request);
      return requireSponsor().relay(call ? { call } : { link: link! }, caller);
    }),
    handle(api.getSponsorTerms, async ({ tournamentId, duelId, ...question }, { request }) => {
      if (!sponsor) return { refusal: NO_SPONSOR };
      const duel = duelId === undefined ? undefined : { duelId };
      const entry = tournamentId === undefined ? duel : { tournamentId };
      return sponsor.quote({ ...question, entry }, await findCaller(request));
    }),
  ];
}
