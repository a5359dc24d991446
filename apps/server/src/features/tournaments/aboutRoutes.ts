import { ABOUT_LIMITS, readLink } from '@blokaz/look';
import { eq } from 'drizzle-orm';
import * as v from 'valibot';
import { object, oneOf, prose } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import { tournaments } from '../../db/schema/indexer.ts';
import { abouts } from '../../db/schema/tournaments.ts';
import { hasMark, isHidden } from '../../db/marks.ts';
import type { People } from '../../context.ts';
import { id } from '../../indexer/shapes.ts';
import { Refusal } from '../../http/refusal.ts';
import { findGateLabel, requireTournament } from './gates.ts';
import { encodeLogo, logoPixels } from './logo.ts';

const link = v.pipe(
  v.string('must be text'),
  v.check((typed) => readLink(typed) !== undefined, 'must be a web address, such as example.com'),
  v.transform((typed) => readLink(typed)!),
);

const BLANK = { description: '', link: '', sponsors: '', logo: null };

const aboutSchema = v.object({
  ...{ description: v.string(), link: v.string(), sponsors: v.string() },
  logo: v.optional(v.pipe(v.string(), v.description('The version of its logo, if it has one'))),
  gate: v.optional(
    v.pipe(
      oneOf('farcaster', 'list'),
      v.description('Set while the server alone has signed its invites'),
    ),
  ),
});

export const aboutRoutes = ({ db, chain }: People): Route[] => [
  route({
    method: 'get',
    path: '/tournaments/:id/about',
    summary: 'What the organiser says of a tournament, and the gate that the server keeps for it',
    input: object({ id }),
    answer: aboutSchema,
    async handle(asked) {
      const [row] = await db.select().from(tournaments).where(eq(tournaments.id, asked.id));
      // A new one is not in the index yet.
      const tournament = row?.state ?? (await requireTournament(chain, asked.id));
      const { description, link, sponsors, logoVersion } = abouts;
      const [about = BLANK] = await db
        .select({ description, link, sponsors, logo: logoVersion })
        .from(abouts)
        .where(eq(abouts.firstId, tournament.series?.firstId ?? asked.id));
      const shown = (await isHidden(db, tournament)) ? BLANK : about;
      return { ...shown, logo: shown.logo ?? undefined, gate: await findGateLabel(db, tournament) };
    },
  }),
  route({
    method: 'put',
    path: '/tournaments/:id/about',
    summary:
      'Sets what your tournament’s page says, for every round of its series. A `logo` of null removes it, and none keeps it',
    input: object({
      ...{ id, link: v.optional(link, ''), logo: v.nullish(logoPixels) },
      description: v.optional(prose(ABOUT_LIMITS.description), ''),
      sponsors: v.optional(prose(ABOUT_LIMITS.sponsors), ''),
    }),
    answer: v.object({}),
    needsSignIn: 'wallet',
    perMinute: 20,
    mostBytes: 220_000,
    async handle({ id: asked, logo, ...words }, { player }) {
      const tournament = await requireTournament(chain, asked);
      const { creator, series } = tournament;
      if (creator !== player) throw new Refusal('not-yours', 'Only the organiser can do this.');
      if (await isHidden(db, tournament))
        throw new Refusal(
          'hidden',
          'The operator has hidden this tournament, so its page cannot be changed.',
        );
      const picture = logo ? encodeLogo(logo) : logo === null && { logo, logoVersion: null };
      const set = { ...words, ...picture };
      await db
        .insert(abouts)
        .values({ firstId: series?.firstId ?? asked, creator, ...set })
        .onConflictDoUpdate({ target: abouts.firstId, set });
      return {};
    },
  }),
  route({
    method: 'get',
    path: '/tournaments/:id/logo',
    summary: 'The logo of a tournament, or of the series that it began, as a PNG',
    input: object({ id, version: v.optional(v.string()) }),
    answer: v.string(),
    async handle({ id: firstId, version }) {
      const [about] = await db.select().from(abouts).where(eq(abouts.firstId, firstId));
      if (!about?.logo || (await hasMark(db, { kind: 'tournament', target: String(firstId) })))
        throw new Refusal('not-found', `Tournament ${firstId} has no logo.`);
      const headers = {
        'Content-Type': 'image/png',
        'X-Content-Type-Options': 'nosniff',
        'Cache-Control': version === about.logoVersion ? 'public, max-age=86400' : 'no-store',
      };
      return new Response(Buffer.from(about.logo, 'base64'), { headers });
    },
  }),
];
