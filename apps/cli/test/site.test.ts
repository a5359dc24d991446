import { brotliDecompressSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DIST, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { readTag } from '../../../packages/site/test/embed.ts';
import { createSite } from '../src/site.ts';

let world: World;
let get: (path: string, request?: RequestInit) => Promise<Response>;

beforeAll(async () => {
  world = await startWorld();
  const site = createSite({ dist: DIST, siteUrl: 'https://blokaz.xyz', chain: world });
  get = async (path, request) => site.request(path, request);
});
afterAll(() => world.stop());

test('pages may be framed, and hashed assets never change', async () => {
  const { headers } = await get('/');
  expect(headers.get('Content-Security-Policy')).toMatch(
    /^default-src 'self'(?!.*frame-ancestors)/,
  );
  expect(headers.get('X-Frame-Options')).toBeNull();
  const script = /\/assets\/[^"]+\.js/.exec(await (await get('/')).text())![0];
  expect((await get(script)).headers.get('Cache-Control')).toContain('immutable');
});

test('as on Vercel, a crawler gets a link’s card and a browser the plain page', async () => {
  const path = `/t/${await world.createTournament()}`;
  const titleFor = async (headers) =>
    readTag(await (await get(path, { headers })).text(), 'og:title');
  expect(await titleFor({})).toBe('Test Cup · Blokaz');
  expect(await titleFor({ 'Sec-Fetch-Mode': 'navigate' })).toBe('Blokaz');
});

test('the first screen’s script is the same by Brotli, and smaller', async () => {
  const script = /\/assets\/index-[^"]+\.js/.exec(await (await get('/')).text())![0];
  const [plain, gzipped, packed] = await Promise.all(
    ['identity', 'gzip', 'gzip, br'].map(async (encodings) =>
      (await get(script, { headers: { 'Accept-Encoding': encodings } })).arrayBuffer(),
    ),
  );
  expect(brotliDecompressSync(packed!).equals(Buffer.from(plain!))).toBe(true);
  expect(packed!.byteLength).toBeLessThan(gzipped!.byteLength);
});
