import type { Entry } from '@blokaz/sdk';
import * as v from 'valibot';
import { address, bytes, flag, object, oneOf, signature, small, whole } from '../http/fields.ts';
import { route, type Route } from '../http/route.ts';
import { Refusal, refusalSchema } from '../http/refusal.ts';
import type { FindCaller } from './context.ts';
import type { Sponsor } from './sponsor.ts';
import type { Question } from './terms.ts';

/** A signed call, or the link between a guest and its parent. */
const relaySchema = v.pipe(
  object({
    chainId: small,
    call: v.optional(
      object({
        ...{ from: address, to: address, value: whole(256), gas: whole(256), nonce: whole(256) },
        ...{ deadline: small, data: bytes, signature },
      }),
    ),
    link: v.optional(
      object({
        guest: address,
        parent: address,
        deadline: small,
        naming: signature,
        acceptance: signature,
      }),
    ),
  }),
  v.check(({ call, link }) => !call !== !link, 'must have either "call" or "link"'),
);

const questionSchema = v.pipe(
  object({
    player: address,
    tournamentId: v.optional(whole(48)),
    duelId: v.optional(whole(48)),
    isUpkeep: v.optional(flag),
    repays: v.optional(flag),
  }),
  v.transform(({ tournamentId, duelId, ...rest }): Question => {
    const entries: (Entry | false)[] = [
      tournamentId !== undefined && { tournamentId },
      duelId !== undefined && { duelId },
    ];
    return { ...rest, entry: entries.find((entry) => entry !== false) };
  }),
);

const termsSchema = v.partial(
  v.object({
    refusal: refusalSchema,
    relayers: v.object({ sponsor: address, sealer: address }),
    contestGas: v.pipe(
      v.number(),
      v.description('What a day’s share for free tournaments and duels buys at today’s price'),
    ),
    isPrepaid: v.pipe(v.boolean(), v.description('The tournament’s organiser pays')),
  }),
);

export const NO_SPONSOR = new Refusal(
  'no-sponsor',
  'This site has no sponsor to pay network fees.',
);

export function sponsorRoutes(
  sponsor: Sponsor | undefined,
  ourChainId: number,
  findCaller: FindCaller,
): Route[] {
  function requireSponsor(): Sponsor {
    if (!sponsor) throw NO_SPONSOR;
    return sponsor;
  }
  return [
    route({
      method: 'post',
      path: '/relay',
      status: 202,
      summary: 'Sends a signed call, or a guest’s link to its parent, and pays its network fee',
      input: relaySchema,
      answer: v.object({ hash: bytes, state: oneOf('open', 'done') }),
      async handle({ chainId, call, link }, { request }) {
        if (chainId !== ourChainId)
          throw new Refusal(
            'wrong-chain',
            `This sponsor is for chain ${ourChainId}, not ${chainId}.`,
          );
        const caller = await findCaller(request);
        return requireSponsor().relay(call ? { call } : { link: link! }, caller);
      },
    }),
    route({
      method: 'get',
      path: '/sponsor',
      summary:
        'Whether the sponsor would pay for a player, and which accounts a purchase of fuel can repay',
      input: questionSchema,
      answer: termsSchema,
      handle: async (question, { request }) =>
        sponsor?.quote(question, await findCaller(request)) ?? { refusal: NO_SPONSOR },
    }),
  ];
}
