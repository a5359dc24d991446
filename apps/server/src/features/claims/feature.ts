import * as api from '@blokaz/api';
import { eq } from 'drizzle-orm';
import { credits } from '../../db/schema/indexer.ts';
import { handle } from '../../http/handler.ts';
import { freshnessOf } from '../../indexer/paging.ts';
import type { Context, Feature } from '../feature.ts';

export const claimsFeature = ({ db, index }: Context): Feature => ({
  handlers: [
    handle(api.listCredits, async ({ account }) => ({
      ...freshnessOf(index),
      items: await db.select().from(credits).where(eq(credits.account, account)),
    })),
  ],
});
