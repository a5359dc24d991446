import * as api from '@blokaz/api';
import { decodeReplay, ReplayError, UnknownVersionError } from '@blokaz/engine';
import { DAY, stranger, type Person } from '@blokaz/look';
import {
  callServer,
  getNewestRound,
  getReplay,
  getStandings,
  getTokens,
  getTournament,
  isVoid,
  readIndexOrChain,
  type Blokaz,
  type BlokazError,
} from '@blokaz/sdk';
import { withTags } from '@blokaz/site';
import { isLanguage, type Language } from '@blokaz/words';
import { Hono, type Context } from 'hono';
import { getAddress, isAddress, withTimeout, type Address } from 'viem';
import {
  gameCard,
  matchCard,
  podiumCard,
  profileCard,
  recordCard,
  tournamentCard,
  type Card,
  type Winner,
} from './cards.ts';
import { createPaintQueue } from './paintQueue.ts';
import { pensOf, type Pen } from './pen.ts';
import type { BuiltArt } from './render.ts';

export interface CardSite {
  siteUrl: string;
  /** The app's `index.html`, which is also what a person who follows the link gets. */
  page: string;
  art: BuiltArt;
  /** The folder of the catalogues. */
  locales: URL;
  /** Missing on a site that has no contracts. */
  blokaz?: Blokaz;
  /** Throws if this visitor has asked for too many cards. A site behind a CDN needs none. */
  admit?(context: Context): Promise<void>;
}

type Hidden = api.AnswerOf<typeof api.getHidden>;

const PODIUM = 3;
/** Timeouts. A page is served without its card after a short wait, while a request for a picture waits longer. */
const PATIENCE_MS = { page: 4500, picture: 15_000, name: 1500 };

/** Looks up a player's name on the server, and falls back to their generated name after a short timeout. */
function findPerson(blokaz: Blokaz, address: Address): Promise<Person> {
  const ask = (): Promise<{ items: Person[] }> =>
    callServer(blokaz, api.getNames, { addresses: address });
  return withTimeout(ask, { timeout: PATIENCE_MS.name }).then(
    ({ items }) => items[0]!,
    () => stranger(address),
  );
}

/** The tournaments and games that the operator has hidden, or `undefined` if the server does not answer. */
async function findHidden(blokaz: Blokaz): Promise<Hidden | undefined> {
  if (!blokaz.server) return { tournaments: [], games: [] };
  const ask = (): Promise<Hidden> => callServer(blokaz, api.getHidden, {});
  return withTimeout(ask, { timeout: PATIENCE_MS.name }).catch(() => undefined);
}

/** A public node drops old logs, and the index keeps them. */
function findRecord(blokaz: Blokaz, id: bigint): ReturnType<typeof getReplay> {
  return getReplay(blokaz, id).catch(async (error: BlokazError) => {
    if (error.reason !== 'offline.logs') throw error;
    const game = await callServer(blokaz, api.getGame, { id });
    return game.replay ? { game, replay: game.replay } : Promise.reject(error);
  });
}

async function recordedGame(blokaz: Blokaz, id: bigint, pen: Pen): Promise<Card | null> {
  const [record, hidden] = await Promise.all([findRecord(blokaz, id), findHidden(blokaz)]);
  if (!record || hidden?.games.includes(String(id))) return null;
  return recordCard(pen, record.game, record.replay, await findPerson(blokaz, record.game.player));
}

async function profile(blokaz: Blokaz | undefined, key: string, pen: Pen): Promise<Card | null> {
  if (!blokaz || !isAddress(key, { strict: false })) return null;
  const found = blokaz.server
    ? await callServer(blokaz, api.getPlayer, { address: key })
    : stranger(getAddress(key));
  return profileCard(pen, found);
}

async function match(blokaz: Blokaz | undefined, id: string, pen: Pen): Promise<Card | null> {
  if (!blokaz?.server || id.length > 40) return null;
  const summary = await callServer(blokaz, api.getMatch, { id }).catch((error: BlokazError) =>
    error.code === 'not-found' ? null : Promise.reject(error),
  );
  if (!summary?.own.player) return null;
  const other = summary.opponent?.player;
  const rival = other ? await findPerson(blokaz, other) : undefined;
  return matchCard(pen, summary, await findPerson(blokaz, summary.own.player), rival);
}

/** The top three. The index is preferred because it can return just those, whereas the chain returns every entrant. */
async function findWinners(blokaz: Blokaz, id: bigint): Promise<Winner[]> {
  const best = await readIndexOrChain(blokaz, {
    route: api.getTournament,
    input: { id, limit: PODIUM },
    trust: ({ status, canFinalize }) => status === 'settled' || canFinalize,
    fromIndex: ({ standings }) => standings,
    fromChain: async () => (await getStandings(blokaz, id)).slice(0, PODIUM),
  });
  return Promise.all(
    best
      .filter(({ score }) => score > 0)
      .map(async (row) => ({ ...row, person: await findPerson(blokaz, row.player) })),
  );
}

async function tournament(blokaz: Blokaz, id: bigint, pen: Pen): Promise<Card | null> {
  const [read, tokens, hidden] = await Promise.all([
    getTournament(blokaz, id),
    getTokens(blokaz, 'BlokzGame'),
    findHidden(blokaz),
  ]);
  if (!read || hidden?.tournaments.includes(String(read.series?.firstId ?? id))) return null;
  // If the server did not say what is hidden, leave the name out: it may be one that must not appear beside our logo.
  const found = hidden ? read : { ...read, terms: { ...read.terms, name: '' } };
  const token = tokens.find(({ address }) => address === found.terms.token)!;
  const isDecided = found.status === 'settled' || (found.canFinalize && !isVoid(found));
  const winners = isDecided ? await findWinners(blokaz, id) : [];
  return winners.length > 0
    ? podiumCard(pen, found, winners, token)
    : tournamentCard(pen, found, token, await findPerson(blokaz, found.creator));
}

/** Whether a replay is invalid. One from a later release does not count: we just cannot draw it. */
function isFalse(error: unknown): boolean {
  return error instanceof ReplayError && !(error instanceof UnknownVersionError);
}

/** The one way in which a picture's query string is written. */
function queryOf(language: Language, isPodium = false): string {
  const parts = [
    ...(isPodium ? ['podium'] : []),
    ...(language === 'en' ? [] : [`lang=${language}`]),
  ];
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}

/** Serves each shared link's page with its own meta tags, and the preview picture that the tags point to. */
export function cardRoutes({ siteUrl, page, art, locales, blokaz, admit }: CardSite): Hono {
  const app = new Hono();
  const penOf = pensOf(art, locales);
  const paint = createPaintQueue(art);

  /**
   * Adds the routes for one kind of link. A link with no card still gets the app's
   * page, which explains what is wrong.
   */
  function route(
    pagePath: string,
    imagePath: string,
    find: (key: string, pen: Pen) => Promise<Card | null>,
  ): void {
    async function answer(context: Context, isImage: boolean): Promise<Response> {
      const key = context.req.param('key')!;
      const { pathname, search, searchParams } = new URL(context.req.url);
      const asked = searchParams.get('lang');
      const language = isLanguage(asked) ? asked : 'en';
      // A CDN keeps a picture for each query string, so any but our own would have it drawn again.
      const query = queryOf(language, searchParams.has('podium'));
      if (isImage && search !== query) return context.redirect(pathname + query, 308);

      const card = await withTimeout(
        async () => (await admit?.(context), find(key, penOf(language))),
        {
          timeout: PATIENCE_MS[isImage ? 'picture' : 'page'],
        },
      ).then(
        (found) => found ?? (404 as const),
        (error) => (isFalse(error) ? (400 as const) : (503 as const)),
      );
      if (typeof card === 'number') {
        context.header('Cache-Control', card === 400 ? `public, max-age=${DAY}` : 'no-store');
        // Not translated: only a crawler reads it.
        if (isImage) return context.text('There is no picture for this link.', card);
        // If only the card failed to load, the page itself is fine, so it gets a 200.
        return context.html(page, card === 503 ? 200 : card);
      }
      const png = isImage && (await paint(card.svg).catch(() => undefined));
      if (png === undefined)
        // Not translated: only a crawler reads it.
        return context.text('Too many pictures are being drawn. Try again soon.', 503, {
          'Cache-Control': 'no-store',
        });

      // A page refers to this release's scripts, so only the CDN may cache it: a release
      // clears the CDN but not browsers.
      context.header(
        'Cache-Control',
        `public, max-age=${isImage ? card.maxAge : 0}, s-maxage=${card.maxAge}`,
      );
      if (png) return context.body(png, 200, { 'Content-Type': 'image/png' });
      return context.html(
        withTags(page, siteUrl, {
          ...card,
          imagePath:
            imagePath.replace(':key', encodeURIComponent(key)) + queryOf(language, card.isPodium),
        }),
      );
    }
    // A browser that navigates to the page needs no tags. On Vercel, `vercel.json` does not route such requests here.
    app.get(pagePath, (context) =>
      context.req.header('Sec-Fetch-Mode') === 'navigate'
        ? context.html(page)
        : answer(context, false),
    );
    app.get(imagePath, (context) => answer(context, true));
  }

  const byId = (find: typeof tournament) => async (key: string, pen: Pen) =>
    blokaz && /^\d{1,12}$/.test(key) ? find(blokaz, BigInt(key), pen) : null;

  // `/i/` is no longer than `/r/`, so the picture's URL fits Farcaster's length limit whenever the link does.
  route('/r/:key', '/i/:key', async (code, pen) =>
    gameCard(pen, decodeReplay(code), pen.t('Score'), 365 * DAY),
  );
  route('/g/:key', '/g/:key/card.png', byId(recordedGame));
  route('/t/:key', '/t/:key/card.png', byId(tournament));
  route(
    '/s/:key',
    '/s/:key/card.png',
    byId(async (chain, id, pen) => tournament(chain, await getNewestRound(chain, id), pen)),
  );
  route('/p/:key', '/p/:key/card.png', (key, pen) => profile(blokaz, key, pen));
  route('/v/:key', '/v/:key/card.png', (key, pen) => match(blokaz, key, pen));
  return app;
}
