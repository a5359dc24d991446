import * as api from '@blokaz/api';
import { and, desc, eq, lte } from 'drizzle-orm';
import { trophies } from '../../db/schema/indexer.ts';
import { handle } from '../../http/handler.ts';
import { freshnessOf, toPage } from '../../indexer/paging.ts';
import type { Context, Feature } from '../feature.ts';

export const trophiesFeature = ({ db, index }: Context): Feature => ({
  handlers: [
    handle(api.listTrophies, async ({ winner, cursor, limit }) => {
      const fresh = freshnessOf(index);
      const rows = await db
        .select()
        .from(trophies)
        .where(
          and(winner && eq(trophies.winner, winner), cursor ? lte(trophies.id, cursor) : undefined),
        )
        .orderBy(desc(trophies.id))
        .limit(limit + 1);
      return { ...fresh, ...toPage(rows, limit) };
    }),
  ],
});
