import { decodeReplay, ReplayError } from '@blokaz/engine';
import { getReplay, getTokens, getTournament, type Blokaz } from '@blokaz/sdk';
import { Hono, type Context } from 'hono';
import { gameCard, tournamentCard, type Card } from './cards.ts';
import { renderPng, type ArtFiles } from './render.ts';
import { withTags } from './tags.ts';

export interface CardSite {
  siteUrl: string;
  /** The app's `index.html`, which is also what a person who follows the link gets. */
  page: string;
  art: ArtFiles;
  /** Missing on a site that has no contracts. */
  blokaz?: Blokaz;
}

const DAY = 86_400;

async function recordedGame(blokaz: Blokaz, id: bigint): Promise<Card | null> {
  const record = await getReplay(blokaz, id);
  if (!record) return null;
  const { status } = record.game;
  if (status === 'active') return gameCard(record.replay, 'Playing live', 10);
  return gameCard(
    record.replay,
    status === 'rejected' ? 'Struck from the board' : 'Proved on Celo',
    DAY,
  );
}

async function tournament(blokaz: Blokaz, id: bigint): Promise<Card | null> {
  const [found, tokens] = await Promise.all([
    getTournament(blokaz, id),
    getTokens(blokaz, 'BlokzGame'),
  ]);
  return (
    found &&
    tournamentCard(
      found,
      tokens.find(({ address }) => address === found.terms.token)!,
    )
  );
}

/** Serves each shared link's page with its own tags, and the picture that they name. */
export function cardRoutes({ siteUrl, page, art, blokaz }: CardSite): Hono {
  const app = new Hono();

  /** A link that has no card still opens the app, which tells a person why. */
  function route(
    pagePath: string,
    imagePath: string,
    find: (key: string) => Promise<Card | null>,
  ): void {
    async function answer(context: Context, isImage: boolean): Promise<Response> {
      const key = context.req.param('key')!;
      const card = await find(key).then(
        (found) => found ?? (404 as const),
        (error) => (error instanceof ReplayError ? (400 as const) : (503 as const)),
      );
      if (typeof card === 'number') {
        context.header('Cache-Control', card === 400 ? `public, max-age=${DAY}` : 'no-store');
        return isImage
          ? context.text('There is no picture for this link.', card)
          : context.html(page, card);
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
          imagePath: imagePath.replace(':key', encodeURIComponent(key)),
        }),
      );
    }
    app.get(pagePath, (context) => answer(context, false));
    app.get(imagePath, (context) => answer(context, true));
  }

  const byId = (find: typeof tournament) => async (key: string) =>
    blokaz && /^\d{1,12}$/.test(key) ? find(blokaz, BigInt(key)) : null;

  // `/i/` is no longer than `/r/`, so the picture's URL is within the limit whenever the link is.
  route('/r/:key', '/i/:key', async (code) => gameCard(decodeReplay(code), 'Score', 365 * DAY));
  route('/g/:key', '/g/:key/card.png', byId(recordedGame));
  route('/t/:key', '/t/:key/card.png', byId(tournament));
  return app;
}
