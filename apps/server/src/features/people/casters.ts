// Caches each player's Farcaster account (a "caster") from the hub: its username, picture and follows.
import { and, eq, inArray, lte, ne, notExists, notInArray, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { casterFollows, casters, profiles } from '../../db/schema/people.ts';
import { readFollows, readUser, readVerified } from '../../farcaster/hub.ts';
import { copyPicture } from '../../farcaster/picture.ts';
import { skeletonOf } from '../../nameKeys.ts';
import { now, type Services } from '../../services.ts';

const REFRESH_SECONDS = 6 * 3600;
/** The wait before a retry. A sign-in also skips the hub if the account was read less than this long ago. */
const RETRY_SECONDS = 300;
const PER_CHORE = 100;

async function copyUser({ db, settings, log }: Services, fid: number): Promise<void> {
  const { username, picture: source } = await readUser(settings, fid);
  await db.transaction(async (tx) => {
    // A username can be transferred, so clear it from whichever account had it before.
    if (username)
      await tx
        .update(casters)
        .set({ username: null, skeleton: null })
        .where(and(eq(casters.username, username), ne(casters.fid, fid)));
    const skeleton = username && skeletonOf(username);
    await tx.update(casters).set({ username, skeleton }).where(eq(casters.fid, fid));
  });

  const [before] = await db.select().from(casters).where(eq(casters.fid, fid));
  if (before?.picture && before.pictureSource === source) return;
  const picture =
    source &&
    (await copyPicture(source).catch((err) => {
      log.info({ err, fid }, 'Could not copy a Farcaster picture');
      return null;
    }));
  await db.update(casters).set({ picture, pictureSource: source }).where(eq(casters.fid, fid));
}

async function copyFollows({ db, settings }: Services, fid: number): Promise<void> {
  const targets = `{${(await readFollows(settings, fid)).join()}}`;
  await db.transaction(async (tx) => {
    await tx
      .delete(casterFollows)
      .where(
        and(eq(casterFollows.fid, fid), sql`${casterFollows.target} <> all(${targets}::bigint[])`),
      );
    await tx
      .insert(casterFollows)
      .select(sql`select ${fid}::bigint, unnest(${targets}::bigint[])`)
      .onConflictDoNothing();
  });
}

async function untieUnverified({ db, settings }: Services, fid: number): Promise<void> {
  const verified = await readVerified(settings, fid);
  await db
    .update(profiles)
    .set({ fid: null, tiedBy: null, tiedAt: null })
    .where(
      and(
        eq(profiles.fid, fid),
        eq(profiles.tiedBy, 'hub'),
        notInArray(profiles.address, verified),
      ),
    );
}

/** Refreshes an account from the hub, and returns whether that worked. If not, the cached data stays until a retry. */
export async function syncCaster(services: Services, fid: number): Promise<boolean> {
  const { db, log } = services;
  const putOff = (seconds: number): Promise<unknown> =>
    db
      .update(casters)
      .set({ dueAt: now() + seconds })
      .where(eq(casters.fid, fid));
  try {
    await putOff(RETRY_SECONDS);
    for (const step of [copyUser, copyFollows, untieUnverified]) await step(services, fid);
    await putOff(REFRESH_SECONDS);
    return true;
  } catch (err) {
    log.warn({ err, fid }, 'Could not read a Farcaster account');
    return false;
  }
}

/** Ties an address to an account, and says whether that account should be read from the hub now. */
export async function tieCaster(
  db: Db,
  address: Address,
  fid: number,
  tiedBy: 'hub' | 'signature',
): Promise<boolean> {
  await db
    .update(profiles)
    .set({ fid, tiedBy, tiedAt: now() })
    .where(eq(profiles.address, address));
  const due = await db
    .insert(casters)
    .values({ fid, dueAt: 0 })
    .onConflictDoUpdate({
      target: casters.fid,
      set: { dueAt: 0 },
      setWhere: lte(casters.dueAt, now() + REFRESH_SECONDS - RETRY_SECONDS),
    })
    .returning();
  return due.length > 0;
}

/** Deletes the cached data of any of these Farcaster accounts that no profile is tied to any more. */
export async function dropUntied(db: Db, fids: number[]): Promise<void> {
  const tied = db.select().from(profiles).where(eq(profiles.fid, casters.fid));
  await db.delete(casters).where(and(inArray(casters.fid, fids), notExists(tied)));
}

/** Refreshes the accounts that are most overdue, and stops at the first failure. */
export async function refreshCasters(services: Services): Promise<void> {
  const { db, settings } = services;
  if (!settings.hubUrl) return;
  const due = await db
    .select()
    .from(casters)
    .where(lte(casters.dueAt, now()))
    .orderBy(casters.dueAt)
    .limit(PER_CHORE);
  for (const { fid } of due) if (!(await syncCaster(services, fid))) break;
  await dropUntied(
    db,
    due.map(({ fid }) => fid),
  );
}
