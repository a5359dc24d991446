import { encodeReplay, GameSession } from '@blokaz/engine';
import { stranger } from '@blokaz/look';
import { HOME, withTags } from '@blokaz/site';
import { LANGUAGES, type Language } from '@blokaz/words';
import { miniAppEmbedNextSchema } from '@farcaster/miniapp-core';
import { PNG } from 'pngjs';
import { zeroAddress } from 'viem';
import { expect, test } from 'vitest';
import { playWell } from '../../../packages/engine/test/bots.ts';
import { DIST } from '../../../packages/sdk/test/world.ts';
import { readEmbed, readTag } from '../../../packages/site/test/embed.ts';
import { splitByDirection } from '../src/bidi.ts';
import { profileCard } from '../src/cards.ts';
import { artFilesIn, cardRoutes } from '../src/index.ts';
import { formatMoney } from '../src/money.ts';
import { pensOf } from '../src/pen.ts';
import { renderPng } from '../src/render.ts';

const SITE = 'https://blokaz.xyz';
const TAGS = Object.keys(LANGUAGES) as Language[];
const game = playWell(new GameSession(9n), 30);
const code = encodeReplay({ rulesVersion: 1, deal: 9n, moves: game.moveHistory });
const art = artFilesIn(new URL('art/', DIST));
const locales = new URL('locales/', DIST);
const page = '<!--card--><!--/card-->';
const site = cardRoutes({ siteUrl: SITE, page, art, locales });
const penOf = pensOf(art, locales);
const read = async (path: string) => (await site.request(path)).text();

test.each(TAGS)('a link in %s has its tags and its picture in it', async (language) => {
  const { t } = penOf(language);
  const tags = await read(`/r/${code}?lang=${language}`);
  const { imageUrl, button } = miniAppEmbedNextSchema.parse(readEmbed(tags));
  expect([readTag(tags, 'og:title'), button.title, imageUrl]).toEqual([
    t('{score, plural, one {# point} other {# points}} in Blokaz', { score: game.score }),
    t('Watch it, then beat it'),
    `${SITE}/i/${code}${language === 'en' ? '' : `?lang=${language}`}`,
  ]);
  expect((await site.request(imageUrl)).headers.get('Content-Type')).toBe('image/png');
});

test.each(['xx', 'constructor', '../es', ''])('the tag %j is English', async (tag) => {
  expect(await read(`/r/${code}?lang=${tag}`)).toBe(await read(`/r/${code}`));
});

test.each([
  ['?lang=en', ''],
  ['?lang=xx', ''],
  ['?lang=es&x=1', '?lang=es'],
  ['?lang=%65s', '?lang=es'],
  ['?lang=es&podium=1', '?podium&lang=es'],
])('a picture at %s is drawn only at %j', async (query, ours) => {
  const { status, headers } = await site.request(`/i/${code}${query}`);
  expect([status, headers.get('Location')]).toEqual([308, `/i/${code}${ours}`]);
});

test('every button’s label fits Farcaster, and one that did not would not spoil the embed', () => {
  const actions = [
    'Watch it, then beat it',
    'See the tournament',
    'Join the tournament',
    'See the results',
    'See the profile',
    'Accept the challenge',
    'See the match',
  ];
  const labels = TAGS.flatMap((language) => actions.map((action) => penOf(language).t(action)));
  expect(labels.filter(({ length }) => length > 32)).toEqual([]);
  const tags = withTags(page, SITE, { ...HOME, action: 'x'.repeat(33) });
  expect(miniAppEmbedNextSchema.parse(readEmbed(tags)).button.title).toBe('Blokaz');
});

test.each([
  ['hi', 'क्षत्रिय खिलाड़ी '.repeat(4), [730, 1155]],
  ['ar', 'لاعب من القاهرة '.repeat(4), [45, 470]],
] as const)(
  'a long name in %s is drawn, and fills its column',
  async (language, name, [from, to]) => {
    const { svg } = profileCard(penOf(language), { ...stranger(zeroAddress), name: name.trim() });
    expect(String(svg)).toContain(`aria-label="${name.trim()}"`);
    const { data, width } = PNG.sync.read(Buffer.from(await renderPng(svg, art)));
    const isWhite = (x) =>
      [290, 294, 298].some((y) =>
        data
          .subarray((y * width + x) * 4)
          .subarray(0, 3)
          .every((part) => part > 230),
      );
    const columns = [...Array(width).keys()].filter(isWhite);
    expect(columns[0]).toBeGreaterThan(from);
    expect(columns.at(-1)).toBeLessThan(to);
    expect(columns.at(-1)! - columns[0]!).toBeGreaterThan(330);
  },
);

test('names and numbers keep their order in a line from right to left', () => {
  const runs = splitByDirection('من @ada 12 (برنامج) 1,200.5');
  expect(runs.map(({ words }) => words).filter(Boolean)).toEqual([
    '1,200.5',
    ' )برنامج( ',
    '@ada 12',
    'من ',
  ]);
});

test.each([
  ['en', 1500_000_000n, '1,500.00'],
  ['pt-BR', 1500_000_000n, '1.500,00'],
  ['es', 125_000n, '0,1250'],
  ['en', 1_500_000n, '1.5'],
  ['en', 1_000_000_000_000n, '1,000,000'],
])('money in %s: %d units are %s', (locale, units, digits) => {
  const token = { address: zeroAddress, symbol: 'USDC', decimals: 6 };
  expect(formatMoney(units, token, locale)).toBe(`${digits} USDC`);
});

test('a mark that the font cannot place does not stop a name from being drawn', () => {
  expect(penOf('hi').widthOf('\u0954\u0931\u0942\u096a\u0962\u0973')).toBeGreaterThan(0);
});
