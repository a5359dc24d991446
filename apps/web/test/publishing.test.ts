import { farcasterManifest, readSiteConfig, settingsIn } from '@blokaz/site';
import {
  domainManifestSchema,
  domainMiniAppConfigSchema,
  miniAppEmbedNextSchema,
} from '@farcaster/miniapp-core';
import { execa } from 'execa';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readEmbed } from '../../../packages/site/test/embed.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
/** Of the right shape, but nothing is at these addresses and nobody signed this. */
const ENV = {
  SITE_URL: ' https://Play.Example.com/ ',
  NETWORK: 'Celo',
  RPC_URLS: 'https://one.example.com, https://two.example.com',
  BLOKZ_GAME_ADDRESS: `0x${'11'.repeat(20)}`,
  PLAY_KEYS_ADDRESS: `0x${'22'.repeat(20)}`,
  BLOKZ_DUEL_ADDRESS: `0x${'33'.repeat(20)}`,
  BLOKZ_TROPHY_ADDRESS: `0x${'44'.repeat(20)}`,
  FARCASTER_HEADER: base64({ fid: 1, type: 'custody', key: '0x00' }),
  FARCASTER_PAYLOAD: base64({ domain: 'play.example.com' }),
  FARCASTER_SIGNATURE: base64('unsigned'),
};
const site = mkdtempSync(`${tmpdir()}/blokaz-`);
const build = (env) =>
  execa('vite', ['build', '--config', 'apps/web/vite.config.ts', '--outDir', site], {
    cwd: ROOT,
    preferLocal: true,
    env: { ...env, NODE_ENV: 'production' },
  });
const scriptsIn = (folder: string) =>
  readdirSync(`${folder}/assets`)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(`${folder}/assets/${name}`, 'utf8'))
    .join();

beforeAll(() => build(ENV));
afterAll(() => rmSync(site, { recursive: true }));

test('the manifest and the embed tag pass Farcaster’s schemas', () => {
  const manifest = domainManifestSchema.parse(
    JSON.parse(readFileSync(`${site}/.well-known/farcaster.json`, 'utf8')),
  );
  expect(manifest).toMatchObject({
    accountAssociation: { payload: ENV.FARCASTER_PAYLOAD },
    frame: { homeUrl: 'https://play.example.com/' },
  });
  expect(
    miniAppEmbedNextSchema.parse(readEmbed(readFileSync(`${site}/index.html`, 'utf8'))).imageUrl,
  ).toBe('https://play.example.com/embed.png');
  expect(
    domainMiniAppConfigSchema.parse(farcasterManifest(readSiteConfig({}))['miniapp']).homeUrl,
  ).toBe('https://blokaz.xyz/');
});

test('the manifest names a webhook only on a site that has a server', () => {
  const webhookOf = (env) =>
    domainMiniAppConfigSchema.parse(farcasterManifest(readSiteConfig(env))['miniapp']).webhookUrl;
  expect([{}, { SERVER_URL: 'https://API.example.com/' }].map(webhookOf)).toEqual([
    undefined,
    'https://api.example.com/api/v1/notifications/webhook',
  ]);
});

test('the pictures have the sizes that Farcaster asks for', () => {
  const read = (name) => PNG.sync.read(readFileSync(`${site}/${name}.png`));
  expect(
    ['icon', 'splash', 'embed', 'og'].map(read).map(({ width, height }) => `${width}×${height}`),
  ).toEqual(['1024×1024', '200×200', '1200×800', '1200×630']);
  expect(read('icon').alpha).toBe(false);
});

test('the public build has its RPC fallbacks, and no local wallet', () => {
  expect(settingsIn(readFileSync(`${site}/index.html`, 'utf8'))!.network!.rpcUrls).toEqual([
    'https://one.example.com/',
    'https://two.example.com/',
  ]);
  const hasLocalWallet = (folder) => /Local wallet|blokaz:local-player/.test(scriptsIn(folder));
  expect([site, `${ROOT}dist/site`].map(hasLocalWallet)).toEqual([false, true]);
});

test.each([
  ['SITE_URL', ''],
  ['SITE_URL', 'http://localhost:8787'],
  ['SITE_URL', 'http://example.com'],
  ['SITE_URL', 'https://example.com/game'],
  ['NETWORK', 'alfajores'],
  ['RPC_URLS', 'forno'],
  ['BLOKZ_GAME_ADDRESS', '0x123'],
  ['BLOKZ_DUEL_ADDRESS', ''],
  ['FARCASTER_SIGNATURE', ''],
  ['FARCASTER_PAYLOAD', base64({ domain: 'other.example.com' })],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSiteConfig({ ...ENV, [name]: value })).toThrow(`${name} must be`);
});

test('a wrong value fails the build', async () => {
  await expect(build({ ...ENV, NETWORK: 'alfajores' })).rejects.toThrow(
    'NETWORK must be celo or celo-sepolia',
  );
});
