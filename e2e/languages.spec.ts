import { LANGUAGES, PSEUDO } from '@blokaz/words';
import { LOCALES, readCatalogue } from '@blokaz/words/tools';
import { setTimeout } from 'node:timers/promises';
import { SHAPE_MAP } from '@blokaz/engine';
import { dealOf, resume } from './support/practice.ts';
import { expect, test } from './support/test.ts';
import { goTo, prepareTour } from './support/tour.ts';

/** A message with no placeholders, in another language. */
const wordsIn = (language: string) => {
  const { items } = readCatalogue(LOCALES, language);
  return (english: string) => items.find(({ msgid }) => msgid === english)!.msgstr[0]!;
};

/** Our own words that are cut off, and those that are not in the pseudo-language, whose words all end in ñ. */
function inspect() {
  for (const fold of document.querySelectorAll('details')) fold.open = true;
  const [cut, english] = [[], []] as string[][];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement!;
    if (
      parent.closest('.sr-only, bdi, [lang=en]:not(html), [translate=no], option, svg, noscript') ||
      !parent.checkVisibility()
    )
      continue;
    if (!text.data.includes('ñ')) {
      if (/\b(?!ago)[a-z]{3,}\b/.test(text.data)) english.push(text.data);
      continue;
    }
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    let isCut = left < -1 || right > innerWidth + 1;
    for (let box = parent; box && !isCut; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      isCut = overflowX !== 'visible' && (left < edge.left - 1 || right > edge.right + 1);
      if (/auto|scroll/.test(overflowY) && edge.height > 100) break;
      // A line's box is a little taller than its letters.
      isCut ||= overflowY !== 'visible' && (top < edge.top - 5 || bottom > edge.bottom + 5);
    }
    const control = parent.closest('button, a')?.getBoundingClientRect();
    if (isCut || (control && (left < control.left - 1 || right > control.right + 1)))
      cut.push(text.data);
  }
  return { cut, english };
}

test('in a language that is 40% longer, every screen at 320 px shows all its words', async ({
  world,
  site,
  visit,
}) => {
  const paths = await prepareTour(world, site);
  const me = await visit(1, '/claims');
  await me.page.goto('/');
  await me.board.play(3);
  await me.board.endGame();
  await me.page.setViewportSize({ width: 320, height: 568 });
  await me.page.goto(`/?language=${process.env.LANGUAGE ?? PSEUDO}`);
  for (const [index, path] of paths.entries()) {
    await goTo(me, path);
    if (process.env.SHOTS)
      await me.page.screenshot({ path: test.info().outputPath(`screen-${10 + index}.png`) });
    if (!process.env.LANGUAGE)
      expect
        .soft({ path, ...(await me.page.evaluate(inspect)) })
        .toEqual({ path, cut: [], english: [] });
  }
});

test('a Brazilian browser never shows English, and gets its own numbers and errors', async ({
  world,
  device,
}) => {
  const pt = wordsIn('pt-BR');
  const tournamentId = await world.createTournament({ entryFee: 1_250_000_000n });
  const me = await device(1, { locale: 'pt-BR' });
  await me.page.route('**/pt-BR.*.json', async (route) => {
    await setTimeout(500);
    await route.continue();
  });
  await me.page.addInitScript(`
    window.seen = '';
    new MutationObserver(() => (seen += document.getElementById('root')?.innerText ?? '')).observe(document, { childList: true, subtree: true });`);
  await me.page.goto('/');
  await me.sees(pt('Drag a piece onto the board'));
  await me.press(pt('Tournaments'));
  await me.sees('1.250,00');
  await expect.poll(() => me.page.evaluate('seen')).not.toMatch(/Drag a piece|Tournaments|Create/);
  await expect(me.page.locator('html')).toHaveAttribute('lang', 'pt-BR');

  await me.page.goto(`/t/${tournamentId}`);
  await me.press(pt('Connect wallet'));
  await me.press('Test Wallet');
  await me.press(/1\.250,\d\d/);
  await expect(me.page.getByRole('alert')).toContainText(/1\.000,00/);
  await expect(me.page.getByRole('alert')).not.toContainText('you have');
});

test('in Arabic the page runs from right to left, the board does not, and only then is its font fetched', async ({
  device,
}) => {
  const me = await device();
  const fonts: string[] = [];
  me.page.on(
    'request',
    (request) => /baloo|words-/.test(request.url()) && fonts.push(request.url()),
  );
  await resume(me, dealOf('O2'));
  expect(fonts).toEqual([]);
  const before = await me.board.layout();

  await me.page.goto('/settings');
  await me.page.getByLabel('Language').selectOption({ label: LANGUAGES.ar });
  await expect(me.page.locator('html')).toHaveAttribute('dir', 'rtl');
  await me.page.goto('/');
  await expect(me.board.voice).not.toBeEmpty();
  const tabs = me.page.getByRole('navigation').last().getByRole('link');
  expect((await tabs.first().boundingBox())!.x).toBeGreaterThan(
    (await tabs.last().boundingBox())!.x,
  );
  await expect.poll(() => fonts.join()).toContain('arabic');
  expect(fonts.join()).not.toContain('devanagari');

  const layout = await me.board.layout();
  expect(layout.slots[0]!.x).toBeCloseTo(before.slots[0]!.x, -1);
  await me.board.drag({ pieceIndex: 0, row: 0, col: 0 }, SHAPE_MAP['O2']!);
  await expect
    .poll(() => me.page.evaluate(() => JSON.parse(localStorage['blokaz:run:practice']).moves))
    .toBe('000');
});

test('a choice of language follows a wallet to its second device', async ({ site, visit }) => {
  await site.startServer();
  const [first, second] = [await visit(1, '/profile'), await visit(1, '/profile')];
  for (const me of [first, second]) {
    await me.press('Sign in');
    await expect(me.page.getByRole('button', { name: 'Sign in', exact: true })).toBeHidden();
  }
  await first.page.goto('/settings');
  await first.page.getByLabel('Language').selectOption({ label: LANGUAGES.sw });
  await expect(first.page.locator('html')).toHaveAttribute('lang', 'sw');
  await expect(async () => {
    await second.page.goto('/leaderboard');
    await expect(second.page.locator('html')).toHaveAttribute('lang', 'sw', { timeout: 3000 });
  }).toPass({ timeout: 25_000 });
});
