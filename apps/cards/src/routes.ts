import * as api from '@blokaz/api';
import { decodeReplay, ReplayError, UnknownVersionError } from '@blokaz/engine';
import { DAY, stranger, type Person } from '@blokaz/look';
import {
  callServer,
  getReplay,
  getStandings,
  getTokens,
  getTournament,
  isVoid,
  readIndexOrChain,
  type Blokaz,
} from '@blokaz/sdk';
import { withTags } from '@blokaz/site';
import { Hono, type Context } from 'hono';
import { getAddress, isAddress, withTimeout, type Address } from 'viem';
import {
  gameCard,
  podiumCard,
  profileCard,
  recordCard,
  tournamentCard,
  type Card,
  type Winner,
} from './cards.ts';
import { readFont, type Font } from './font.ts';
import { renderPng, type ArtFiles } from './render.ts';

export interface CardSite {
  siteUrl: string;
  /** The app's `index.html`, which is also what a person who follows the link gets. */
  page: string;
  art: ArtFiles;
  /** Missing on a site that has no contracts. */
  blokaz?: Blokaz;
}

type Hidden = api.AnswerOf<typeof api.getHidden>;

const PODIUM = 3;
/** How long the chain has to answer. A page goes out without its card sooner than a picture gives up. */
const PATIENCE_MS = { page: 4500, picture: 15_000, name: 1500 };

/** A card does not wait long for a name: every player has a generated one. */
function findPerson(blokaz: Blokaz, address: Address): Promise<Person> {
  const ask = (): Promise<{ items: Person[] }> =>
    callServer(blokaz, api.getNames, { addresses: address });
  return withTimeout(ask, { timeout: PATIENCE_MS.name }).then(
    ({ items }) => items[0]!,
    () => stranger(address),
  );
}

/** What the operator has hidden. It is not known while the server does not answer. */
async function findHidden(blokaz: Blokaz): Promise<Hidden | undefined> {
  if (!blokaz.server) return { tournaments: [], games: [] };
  const ask = (): Promise<Hidden> => callServer(blokaz, api.getHidden, {});
  return withTimeout(ask, { timeout: PATIENCE_MS.name }).catch(() => undefined);
}

async function recordedGame(blokaz: Blokaz, id: bigint, font: Font): Promise<Card | null> {
  const [record, hidden] = await Promise.all([getReplay(blokaz, id), findHidden(blokaz)]);
  if (!record || hidden?.games.includes(String(id))) return null;
  return recordCard(record.game, record.replay, {
    person: await findPerson(blokaz, record.game.player),
    font,
  });
}

async function profile(blokaz: Blokaz | undefined, key: string, font: Font): Promise<Card | null> {
  if (!blokaz || !isAddress(key, { strict: false })) return null;
  const found = blokaz.server
    ? await callServer(blokaz, api.getPlayer, { address: key })
    : stranger(getAddress(key));
  return profileCard(found, font);
}

/** The index has the best three at hand, where the chain has to be read whole. */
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

async function tournament(blokaz: Blokaz, id: bigint, font: Font): Promise<Card | null> {
  const [read, tokens, hidden] = await Promise.all([
    getTournament(blokaz, id),
    getTokens(blokaz, 'BlokzGame'),
    findHidden(blokaz),
  ]);
  if (!read || hidden?.tournaments.includes(String(read.series?.firstId ?? id))) return null;
  // A name that may be hidden does not go beside our logo.
  const found = hidden ? read : { ...read, terms: { ...read.terms, name: '' } };
  const token = tokens.find(({ address }) => address === found.terms.token)!;
  const isDecided = found.status === 'settled' || (found.canFinalize && !isVoid(found));
  const winners = isDecided ? await findWinners(blokaz, id) : [];
  return winners.length > 0
    ? podiumCard(found, winners, token, font)
    : tournamentCard(found, token, font, await findPerson(blokaz, found.creator));
}

/** A replay from a later release is not false: we just cannot draw it. */
function isFalse(error: unknown): boolean {
  return error instanceof ReplayError && !(error instanceof UnknownVersionError);
}

/** Serves each shared link's page with its own tags, and the picture that they name. */
export function cardRoutes({ siteUrl, page, art, blokaz }: CardSite): Hono {
  const app = new Hono();
  const font = readFont(art.font);

  /** A link that has no card still opens the app, which tells a person why. */
  function route(
    pagePath: string,
    imagePath: string,
    find: (key: string) => Promise<Card | null>,
  ): void {
    async function answer(context: Context, isImage: boolean): Promise<Response> {
      const key = context.req.param('key')!;
      const card = await withTimeout(() => find(key), {
        timeout: PATIENCE_MS[isImage ? 'picture' : 'page'],
      }).then(
        (found) => found ?? (404 as const),
        (error) => (isFalse(error) ? (400 as const) : (503 as const)),
      );
      if (typeof card === 'number') {
        context.header('Cache-Control', card === 400 ? `public, max-age=${DAY}` : 'no-store');
        if (isImage) return context.text('There is no picture for this link.', card);
        // When it is only the card that failed, the page is as good as ever.
        return context.html(page, card === 503 ? 200 : card);
      }
      // A page names this release's scripts, so only the CDN, which a release empties, may keep it.
      context.header(
        'Cache-Control',
        `public, max-age=${isImage ? card.maxAge : 0}, s-maxage=${card.maxAge}`,
      );
      if (isImage)
        return context.body(await renderPng(card.svg, art), 200, { 'Content-Type': 'image/png' });
      return context.html(
        withTags(page, siteUrl, {
          ...card,
          imagePath: imagePath.replace(':key', encodeURIComponent(key)) + (card.imageQuery ?? ''),
        }),
      );
    }
    // A browser that opens the page needs no tags. On Vercel, `vercel.json` keeps it from coming here.
    app.get(pagePath, (context) =>
      context.req.header('Sec-Fetch-Mode') === 'navigate'
        ? context.html(page)
        : answer(context, false),
    );
    app.get(imagePath, (context) => answer(context, true));
  }

  const byId = (find: typeof tournament) => async (key: string) =>
    blokaz && /^\d{1,12}$/.test(key) ? find(blokaz, BigInt(key), font) : null;

  // `/i/` is no longer than `/r/`, so the picture's URL is within the limit whenever the link is.
  route('/r/:key', '/i/:key', async (code) => gameCard(decodeReplay(code), 'Score', 365 * DAY));
  route('/g/:key', '/g/:key/card.png', byId(recordedGame));
  route('/t/:key', '/t/:key/card.png', byId(tournament));
  route('/p/:key', '/p/:key/card.png', (key) => profile(blokaz, key, font));
  return app;
}
