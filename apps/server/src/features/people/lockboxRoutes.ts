import * as api from '@blokaz/api';
import { eq } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { lockboxes } from '../../db/schema/people.ts';
import { handle, type Handler } from '../../http/handler.ts';

export const lockboxRoutes = (db: Db): Handler[] => [
  handle(api.putLockbox, async (lockbox) => {
    await db.insert(lockboxes).values(lockbox).onConflictDoNothing();
    return {};
  }),
  handle(api.getLockbox, async ({ id }) => {
    const [found] = await db.select().from(lockboxes).where(eq(lockboxes.id, id));
    return { data: found?.data ?? null };
  }),
];
