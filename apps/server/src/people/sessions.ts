import { and, eq, gt } from 'drizzle-orm';
import { createHash, randomBytes } from 'node:crypto';
import type { Address } from 'viem';
import type { Db } from '../db/database.ts';
import { sessions } from '../db/schema/people.ts';

const LIFE_SECONDS = 90 * 86_400;

const idOf = (token: string): string => createHash('sha256').update(token).digest('hex');
const now = (): number => Math.floor(Date.now() / 1000);

/** Call it only for someone who has proved that they are this player. */
export async function openSession(
  db: Db,
  player: Address,
): Promise<{ token: string; expiresAt: number }> {
  const [token, expiresAt] = [randomBytes(32).toString('base64url'), now() + LIFE_SECONDS];
  await db.insert(sessions).values({ id: idOf(token), player, expiresAt });
  return { token, expiresAt };
}

export async function findSignedIn(db: Db, token: string): Promise<Address | undefined> {
  const isLive = and(eq(sessions.id, idOf(token)), gt(sessions.expiresAt, now()));
  return (await db.select().from(sessions).where(isLive))[0]?.player;
}
