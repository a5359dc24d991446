import * as api from '@blokaz/api';
import { sql } from 'drizzle-orm';
import { getBlockNumber } from 'viem/actions';
import type { Db } from '../../db/database.ts';
import type { Deployment } from '../../deployment.ts';
import { answer, toRefusal } from '../../http/app.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Index } from '../../indexer/follow.ts';
import { freshnessOf } from '../../indexer/paging.ts';
import { NO_SPONSOR } from '../../sponsor/routes.ts';
import type { Sponsor } from '../../sponsor/sponsor.ts';

export function healthRoute(db: Db, chain: Deployment, index: Index, sponsor?: Sponsor): Handler {
  return handle(api.getHealth, async () => {
    const [database, block, sponsorStatus] = await Promise.allSettled([
      db.execute(sql`select 1`),
      getBlockNumber(chain.client, { cacheTime: 0 }),
      sponsor?.readStatus(),
    ]);
    const isUp = [database, block, sponsorStatus].every(({ status }) => status === 'fulfilled');
    const health = {
      isUp,
      isDatabaseUp: database.status === 'fulfilled',
      chainId: chain.chainId,
      block: block.status === 'fulfilled' ? block.value : null,
      index: freshnessOf(index),
      sponsor:
        sponsorStatus.status === 'fulfilled'
          ? (sponsorStatus.value ?? { refusal: NO_SPONSOR })
          : { refusal: toRefusal(sponsorStatus.reason) },
    };
    return isUp ? health : answer(health, 503);
  });
}
