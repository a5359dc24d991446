import { encodeReplay, GameSession } from '@blokaz/engine';
import { miniAppEmbedNextSchema } from '@farcaster/miniapp-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { playWell } from '../../../packages/engine/test/bots.ts';
import { DIST, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { createSite } from '../../cli/src/site.ts';
import { readEmbed, readTag } from './embed.ts';

const SITE = 'https://blokaz.xyz';
const game = playWell(new GameSession(9n), 30);
const code = encodeReplay({ rulesVersion: 1, deal: 9n, moves: game.moveHistory });
let world: World;
let get: (path: string) => Promise<Response>;

beforeAll(async () => {
  world = await startWorld();
  const site = createSite({ dist: DIST, siteUrl: SITE, chain: world });
  get = async (path) => site.request(path);
});
afterAll(() => world.stop());

/** Follows a link as Farcaster does, and returns its page. */
async function unfurl(path: string, fetch = get) {
  const page = await (await fetch(path)).text();
  const picture = await fetch(
    new URL(miniAppEmbedNextSchema.parse(readEmbed(page)).imageUrl).pathname,
  );
  const { width, height } = PNG.sync.read(Buffer.from(await picture.arrayBuffer()));
  expect([width, height]).toEqual([1200, 800]);
  expect(picture.headers.get('Cache-Control')).toMatch(/public, max-age=[1-9]/);
  return page;
}

const titleOf = (score: number) => `${score.toLocaleString('en')} points in Blokaz`;

test('a card’s score comes from the moves or the chain, whatever the query says', async () => {
  expect(readTag(await unfurl(`/r/${code}?score=999999`), 'og:title')).toBe(titleOf(game.score));
  const { gameId, score } = await world.recordGame(1, 20);
  expect(readTag(await unfurl(`/g/${gameId}?score=999999`), 'og:title')).toBe(titleOf(score));
});

test('a tournament’s name stays text', async () => {
  const name = `"><script>$&</script></text><!--/card-->`;
  const page = await unfurl(`/t/${await world.createTournament({ name })}`);
  expect(readTag(page, 'og:title')).toBe(`${name} · Blokaz`);
  expect(page).not.toContain('<script>');
});

test.each([
  [`/r/${code.slice(0, -5)}`, 400],
  [`/i/${code}AAAA`, 400],
  ['/i/%ff%00', 400],
  ['/g/999', 404],
  ['/g/-1/card.png', 404],
  [`/t/${'9'.repeat(80)}`, 404],
])('%s gets a %d', async (path, status) => {
  expect((await get(path)).status).toBe(status);
});

test('the bundle that Vercel runs draws a card', async () => {
  const { GET } = await import('../../../api/card.js');
  const page = await unfurl(`/r/${code}`, (path) => GET(new Request(SITE + path)));
  expect(readTag(page, 'og:title')).toBe(titleOf(game.score));
});

test('pages may be framed, and hashed assets never change', async () => {
  const { headers } = await get('/');
  expect(headers.get('Content-Security-Policy')).toMatch(
    /^default-src 'self'(?!.*frame-ancestors)/,
  );
  expect(headers.get('X-Frame-Options')).toBeNull();
  const script = /\/assets\/[^"]+\.js/.exec(await (await get('/')).text())![0];
  expect((await get(script)).headers.get('Cache-Control')).toContain('immutable');
});
