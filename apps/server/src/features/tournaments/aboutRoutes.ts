import * as api from '@blokaz/api';
import { eq, max } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { hasMark, isHidden } from '../../db/marks.ts';
import { tournaments } from '../../db/schema/indexer.ts';
import { abouts } from '../../db/schema/tournaments.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { Services } from '../../services.ts';
import { findGateLabel, requireTournament } from './gates.ts';
import { encodeLogo } from './logo.ts';

const BLANK = { description: '', link: '', sponsors: '', logo: null };

/** How many tournaments the index can be expected to lack. */
const NEWEST = 20n;

async function findNewestId(db: Db): Promise<bigint> {
  return (await db.select({ id: max(tournaments.id) }).from(tournaments))[0]!.id ?? 0n;
}

export const aboutRoutes = ({ db, chain }: Services): Handler[] => [
  handle(api.getAbout, async (asked) => {
    const [row] = await db.select().from(tournaments).where(eq(tournaments.id, asked.id));
    // A new tournament may not be in the index yet. Any number further on costs no call to the node.
    if (!row && asked.id > (await findNewestId(db)) + NEWEST)
      throw refusal('not-found.tournament', { id: asked.id });
    const tournament = row?.state ?? (await requireTournament(chain, asked.id));
    const { description, link, sponsors, logoVersion } = abouts;
    const [about = BLANK] = await db
      .select({ description, link, sponsors, logo: logoVersion })
      .from(abouts)
      .where(eq(abouts.firstId, tournament.series?.firstId ?? asked.id));
    const shown = (await isHidden(db, tournament)) ? BLANK : about;
    return { ...shown, logo: shown.logo ?? undefined, gate: await findGateLabel(db, tournament) };
  }),
  handle(api.setAbout, async ({ id: asked, logo, ...words }, { player, store }) => {
    const tournament = await requireTournament(chain, asked);
    const { creator, series } = tournament;
    if (creator !== player) throw refusal('not-yours');
    if (await isHidden(db, tournament)) throw refusal('hidden.tournament');
    const picture = logo ? encodeLogo(logo) : logo === null && { logo, logoVersion: null };
    await store((picture && picture.logo?.length) || 0);
    const set = { ...words, ...picture };
    await db
      .insert(abouts)
      .values({ firstId: series?.firstId ?? asked, creator, ...set })
      .onConflictDoUpdate({ target: abouts.firstId, set });
    return {};
  }),
  handle(api.getLogo, async ({ id: firstId, version }) => {
    const [about] = await db.select().from(abouts).where(eq(abouts.firstId, firstId));
    if (!about?.logo || (await hasMark(db, { kind: 'tournament', target: String(firstId) })))
      throw refusal('not-found.logo', { id: firstId });
    const headers = {
      'Content-Type': 'image/png',
      'X-Content-Type-Options': 'nosniff',
      'Cache-Control': version === about.logoVersion ? 'public, max-age=86400' : 'no-store',
    };
    return new Response(Buffer.from(about.logo, 'base64'), { headers });
  }),
];
