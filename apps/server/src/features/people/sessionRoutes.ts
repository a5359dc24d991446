import * as api from '@blokaz/api';
import { eq } from 'drizzle-orm';
import { setTimeout as sleep } from 'node:timers/promises';
import { profiles } from '../../db/schema/people.ts';
import { readVerified } from '../../farcaster/hub.ts';
import { readQuickAuth } from '../../farcaster/quickAuth.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import { now, type Services } from '../../services.ts';
import { syncCaster, tieCaster } from './casters.ts';
import { isDeleted, startAgain } from './deletions.ts';
import { checkSigned } from './proof.ts';
import { openSession } from './sessions.ts';

/**
 * How long a sign-in waits for the hub to give the player's name and follows. After that the read goes on in the
 * background.
 */
const SYNC_PATIENCE_MS = 2500;

export function sessionRoutes(services: Services): Handler[] {
  const { db, chain, settings } = services;
  return [
    handle(api.getTime, async () => ({ now: now() })),
    handle(api.openSession, async ({ player, signed, farcasterToken, keepsDeleted }) => {
      const terms = signed && (await checkSigned(chain, player, signed));
      const fid = farcasterToken ? await readQuickAuth(settings, farcasterToken) : undefined;
      if (fid && terms?.isLimited) throw refusal('needs-wallet.tie-by-key');
      if (!terms && !(await readVerified(settings, fid!)).includes(player))
        throw refusal('needs-wallet.unverified');

      if (!keepsDeleted) await startAgain(db, player);
      else if (await isDeleted(db, player)) throw refusal('signed-out.deleted');
      const session = await openSession(db, player, terms);
      await db
        .insert(profiles)
        .values({ address: player, onlySignIn: now() })
        .onConflictDoUpdate({ target: profiles.address, set: { onlySignIn: null } });
      if (fid && (await tieCaster(db, player, fid, terms ? 'signature' : 'hub')))
        await Promise.race([syncCaster(services, fid), sleep(SYNC_PATIENCE_MS, 0, { ref: false })]);
      const [profile] = await db.select().from(profiles).where(eq(profiles.address, player));
      return { ...session, fid: profile?.fid ?? undefined };
    }),
  ];
}
