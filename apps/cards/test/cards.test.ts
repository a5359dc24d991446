import { encodeReplay, GameSession } from '@blokaz/engine';
import { generateName, stranger } from '@blokaz/look';
import * as sdk from '@blokaz/sdk';
import { miniAppEmbedNextSchema } from '@farcaster/miniapp-core';
import { getTransformedRoutes } from '@vercel/routing-utils';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { createClient, http } from 'viem';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { playWell } from '../../../packages/engine/test/bots.ts';
import { DIST, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { readEmbed, readTag } from '../../../packages/site/test/embed.ts';
import vercel from '../../../vercel.json' with { type: 'json' };
import { profileCard, recordCard, tournamentCard } from '../src/cards.ts';
import { artFilesIn, cardRoutes } from '../src/index.ts';
import { pensOf } from '../src/pen.ts';

const SITE = 'https://blokaz.xyz';
const game = playWell(new GameSession(9n), 30);
const code = encodeReplay({ rulesVersion: 1, deal: 9n, moves: game.moveHistory });
const art = artFilesIn(new URL('art/', DIST));
const page = readFileSync(new URL('site/index.html', DIST), 'utf8');
const locales = new URL('locales/', DIST);
const pen = pensOf(art, locales)('en');
const siteOn = (blokaz: sdk.Blokaz) => cardRoutes({ siteUrl: SITE, page, art, locales, blokaz });
let world: World;
let get: (path: string) => Promise<Response>;

beforeAll(async () => {
  world = await startWorld();
  const site = siteOn(world.blokaz);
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

test('with no server, a game’s card and a profile’s go by the generated name', async () => {
  const { gameId } = await world.recordGame(3, 5);
  const player = world.accounts[3]!;
  const name = generateName(player);
  expect(readTag(await unfurl(`/g/${gameId}`), 'og:description')).toContain(`By ${name}:`);
  expect(readTag(await unfurl(`/p/${player.toLowerCase()}`), 'og:title')).toBe(`${name} · Blokaz`);
  expect((await get('/p/0x1234')).status).toBe(404);
});

test('a profile’s card draws a name whole or not at all', () => {
  const player = stranger(world.accounts[1]!);
  const record = { best: { score: 1200 }, trophyCount: 2, streak: 3 };
  expect(wordsOf(profileCard(pen, { ...player, ...record, name: 'Zoë' }))).toEqual(
    expect.arrayContaining(['Zoë', '1,200', '2 trophies · 3-day streak']),
  );
  const card = profileCard(pen, { ...player, name: '東京', isProgram: true });
  expect([card.title, wordsOf(card)[1]]).toEqual(['東京 · Blokaz', 'A Blokaz player (program)']);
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
  const { GET, HEAD } = await import('../../../api/card.js');
  const page = await unfurl(`/r/${code}`, (path) => GET(new Request(SITE + path)));
  expect(readTag(page, 'og:title')).toBe(titleOf(game.score));
  const head = await HEAD(new Request(`${SITE}/i/${code}`, { method: 'HEAD' }));
  expect([head.status, head.headers.get('Content-Type'), head.body]).toEqual([
    200,
    'image/png',
    null,
  ]);
});

/** The card of a real tournament, with some of what the chain said changed. */
async function cardWith({ terms = {}, ...changes }) {
  const found = (await sdk.getTournament(world.blokaz, await world.createTournament()))!;
  const tournament = { ...found, id: 7n, ...changes, terms: { ...found.terms, ...terms } };
  const token = { address: world.addresses.USDC, symbol: 'USDC', decimals: 6 };
  const card = tournamentCard(pen, tournament, token);
  return { ...card, words: wordsOf(card) };
}

const wordsOf = ({ svg }) =>
  [...String(svg).matchAll(/>([^<]*)<\/text>/g)].map(([, words]) => words);

test.each([
  ['Puchar Łodzi', ['Puchar Łodzi']],
  ['Coupe d’été', ['Coupe d’été']],
  ['Sa\u0303o Joa\u0303o', ['São João']],
  ['גביע החורף', ['גביע החורף']],
  ['The Long Winter Cup of Lagos', ['The Long Winter', 'Cup of Lagos']],
  ['Donaudampfschifffahrtspokal', ['Donaudampfschi', 'fffahrtspokal']],
  ['Кубок Cup', ['Tournament 7']],
  ['東京 2027', ['Tournament 7']],
  ['Cúp Việt Nam', ['Tournament 7']],
  ['Cup 🏆', ['Tournament 7']],
  ['Cup\0', ['Tournament 7']],
  [' ', ['Tournament 7']],
])('the name %j is drawn as %j', async (name, lines) => {
  const { words, title } = await cardWith({ terms: { name } });
  expect(words.slice(1, words.indexOf('Prize pool'))).toEqual(lines);
  expect(title).toContain(name);
});

test('a name of the widest letters stays inside the picture', async () => {
  const id = await world.createTournament({ name: 'W'.repeat(18) });
  const { data, width } = PNG.sync.read(
    Buffer.from(await (await get(`/t/${id}/card.png`)).arrayBuffer()),
  );
  const isWhite = (x, y) => data[(y * width + x) * 4]! > 200;
  const columns = [...Array(width).keys()].filter((x) => x > 700 && isWhite(x, 312));
  expect(columns.at(-1)).toBeGreaterThan(1100);
  expect(columns.at(-1)).toBeLessThan(1160);
});

test.each([
  { status: 'cancelled' },
  { status: 'refunded' },
  { status: 'unknown' },
  { terms: { format: 'unknown' } },
])('a tournament with %j promises no prize', async (changes) => {
  const { words, description, action } = await cardWith({ ...changes, prizePool: 5_000_000n });
  const all = [...words, description, action].join();
  expect(all).not.toMatch(/prize|USDC|join/i);
  expect(all.includes('Called off')).toBe(!JSON.stringify(changes).includes('unknown'));
});

test('a score is no longer called proved once it is struck', async () => {
  const { gameId } = await world.recordGame(2, 10);
  const readCard = async () => {
    const { game, replay } = (await sdk.getReplay(world.blokaz, gameId))!;
    return recordCard(pen, game, replay);
  };
  const before = await readCard();
  expect(wordsOf(before)).toContain('Proved on Celo');
  expect(before.maxAge).toBeLessThanOrEqual(60);

  const change = { name: 'strikeEntry', gameId, reason: 'A program played it' } as const;
  await sdk.administer(world.blokaz, world.wallet(0), { change });
  const after = await readCard();
  expect(wordsOf(after).join()).not.toMatch(/proved/i);
  expect(after.description).toContain('struck');
});

test('a replay of later rules has no card, and is not called bad', async () => {
  const later = encodeReplay({ rulesVersion: 200, deal: 9n, moves: game.moveHistory });
  const response = await get(`/r/${later}`);
  expect([response.status, await response.text()]).toEqual([200, page]);
});

test.each([
  ['fails', () => Promise.resolve(new Response('', { status: 503 }))],
  ['hangs', () => new Promise<Response>(() => {})],
])('a page opens when the RPC %s, and is not cached without its card', async (_, fetchFn) => {
  const client = createClient({ transport: http(world.url, { fetchFn, timeout: 0 }) });
  const site = siteOn({ ...world.blokaz, client });
  for (const response of await Promise.all(['/t/1', '/g/1'].map((path) => site.request(path)))) {
    expect([response.status, await response.text()]).toEqual([200, page]);
    expect(response.headers.get('Cache-Control')).toBe('no-store');
  }
});

test('on Vercel, a browser gets a shared page without the function', () => {
  const { routes, error } = getTransformedRoutes({ rewrites: vercel.rewrites } as never);
  expect(error).toBeNull();
  const destinationOf = (path, headers) =>
    routes!
      .find(
        ({ src, missing = [] }) =>
          src &&
          new RegExp(src).test(path) &&
          missing.every(({ key, value }) => headers[key] !== value),
      )!
      .dest!.split('?')[0];
  const browser = { 'sec-fetch-mode': 'navigate' };

  for (const path of ['/t/1', '/g/1', '/p/0x1', `/r/${code}`]) {
    expect([browser, {}].map((headers) => destinationOf(path, headers))).toEqual([
      '/index.html',
      '/api/card',
    ]);
  }
  for (const path of ['/t/1/card.png', '/g/1/card.png', '/p/0x1/card.png', `/i/${code}`])
    expect(destinationOf(path, browser)).toBe('/api/card');
});
