// MiniPay's listing rules, on every screen.
import { expect, test } from './support/test.ts';
import { goTo, prepareTour } from './support/tour.ts';

const BANNED = /0x[\da-f]{3}|\b(celo|gas|crypto\w*|on-?ramp|off-?ramp)\b/i;

/** All that is shown or spoken, with every fold open, and the targets that are too small. */
function inspect() {
  for (const fold of document.querySelectorAll('details')) fold.open = true;
  const labels = [...document.querySelectorAll('*')].flatMap((element) => [
    ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
    element.matches('input:not([type=radio]), textarea') && (element as HTMLInputElement).value,
  ]);
  const targets = document.querySelectorAll(
    'button:not([role=group] *), nav a, a[aria-label], select, summary',
  );
  const small = [...targets].filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.9;
  });
  return {
    words: [document.title, document.body.innerText, ...labels.filter(Boolean)].join('\n'),
    small: small.map(({ outerHTML }) => outerHTML.slice(0, 200)),
    isTooWide: [...document.querySelectorAll('main, main > div')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  };
}

test('in MiniPay no screen shows an address or a banned word, and paying asks once for 18 or over', async ({
  world,
  site,
  device,
}) => {
  const paths = await prepareTour(world, site);
  const me = await device(1, {
    isMiniPay: true,
    isKnownAdult: false,
    ...(!process.env.SHOTS && { viewport: { width: 360, height: 640 } }),
  });

  await me.page.goto('/t/3');
  await me.press('Join for 10.01 USDC');
  await me.press('No');
  expect(me.wallet.prompts).toEqual([]);
  await me.press('Join for 10.01 USDC');
  await me.press('I am 18 or over');
  await me.sees('You are in');
  await me.page.goto('/t/2');
  await me.press('Join for 10.01 USDC');
  await me.sees('You are in');
  await me.page.goto('/duels/new');
  await expect(me.page.getByLabel('Token')).toHaveValue(world.addresses.USDm);

  for (const path of paths) {
    await goTo(me, path);
    await me.sees(/^Tournaments$/);
    const { words, ...layout } = await me.page.evaluate(inspect);
    expect
      .soft({ path, banned: BANNED.exec(words)?.[0], ...layout })
      .toEqual({ path, small: [], isTooWide: false });
  }
  expect(new Set(me.wallet.prompts)).toEqual(new Set(['eth_sendTransaction']));
});
