import { sql } from 'drizzle-orm';
import * as v from 'valibot';
import { getBlockNumber } from 'viem/actions';
import { address, big, object } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Index } from '../../indexer/follow.ts';
import type { Db } from '../../db/database.ts';
import type { Deployment } from '../../deployment.ts';
import { freshness, freshnessOf } from '../../indexer/shapes.ts';
import { refusalSchema } from '../../http/refusal.ts';
import { NO_SPONSOR } from '../../sponsor/routes.ts';
import type { Sponsor } from '../../sponsor/sponsor.ts';
import { answer, toRefusal } from '../../http/app.ts';

const sponsorSchema = v.partial(
  v.object({
    ...{ address, balance: big, budget: big, spentToday: big, held: big },
    sealer: v.object({ address, balance: big }),
    refusal: refusalSchema,
  }),
);

export function healthRoute(db: Db, chain: Deployment, index: Index, sponsor?: Sponsor): Route {
  return route({
    method: 'get',
    path: '/health',
    summary:
      'How the database, the chain, the index and the sponsor stand. Its status is 503 if one is down',
    input: object({}),
    answer: v.object({
      ...{ isUp: v.boolean(), isDatabaseUp: v.boolean(), chainId: v.number() },
      ...{ block: v.nullable(big), index: v.object(freshness), sponsor: sponsorSchema },
    }),
    async handle() {
      const [database, block, standing] = await Promise.allSettled([
        db.execute(sql`select 1`),
        getBlockNumber(chain.client, { cacheTime: 0 }),
        sponsor?.readStanding(),
      ]);
      const isUp = [database, block, standing].every(({ status }) => status === 'fulfilled');
      const health = {
        isUp,
        isDatabaseUp: database.status === 'fulfilled',
        chainId: chain.chainId,
        block: block.status === 'fulfilled' ? block.value : null,
        index: freshnessOf(index),
        sponsor:
          standing.status === 'fulfilled'
            ? (standing.value ?? { refusal: NO_SPONSOR })
            : { refusal: toRefusal(standing.reason) },
      };
      return isUp ? health : answer(health, 503);
    },
  });
}
