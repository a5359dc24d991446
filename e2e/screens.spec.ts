import { encodeReplay, GameSession, SHAPE_MAP } from '@blokaz/engine';
import type { Locator } from '@playwright/test';
import { centreOf } from '../apps/web/src/game/canvas/layout.ts';
import { playBadly, playWell } from '../packages/engine/test/bots.ts';
import { dealOf, resume } from './support/practice.ts';
import { expect, test, type Player } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Stops the page's animations, and with them the wait of each new control, however slow the machine. */
async function freeze({ page }: Player) {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => session.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

/** Taps where something is, whether or not it is ready for a tap. */
async function tapAt({ page }: Player, target: Locator) {
  const { x, y } = centreOf((await target.boundingBox())!);
  await page.touchscreen.tap(x, y);
}

test('a piece that is brought back to the tray, or tapped with a wobble, is not played', async ({
  device,
}) => {
  const me = await device(1, PHONE);
  for (const id of ['S1', 'I5V']) {
    const start = await resume(me, dealOf(id));
    const { slots, y, cell } = await me.board.layout();
    const { x } = centreOf(slots[0]!);
    // Above this, a finger is still holding its piece on the bottom row.
    const edge = y + 10.1 * cell;
    for (const inside of [1, 10, 25, 40]) {
      await me.board.hold({ pieceIndex: 0, row: 2, col: 2 }, SHAPE_MAP[id]!);
      await me.board.touch('touchMove', { x, y: edge + inside });
      await me.board.touch('touchEnd');
      await me.board.touch('touchStart', { x, y: edge + inside });
      await me.board.touch('touchMove', { x, y: edge + inside - 20 });
      await me.board.touch('touchEnd');
    }
    await me.page.reload();
    expect(await me.board.dealt()).toEqual(start);
  }
});

test('a result, and the page under a sheet, take no tap that was meant for what they replace', async ({
  device,
}) => {
  const me = await device(1, { ...PHONE, reducedMotion: 'reduce' });
  const { moveHistory, score } = playBadly(new GameSession(7n));
  await resume(me, 7n, moveHistory.slice(0, 3));
  await me.press('End game');
  const confirm = me.page.getByRole('dialog').getByRole('button', { name: 'End game' });
  await confirm.click({ trial: true });
  const thaw = await freeze(me);
  await tapAt(me, confirm);
  await me.sees('Game over');
  await tapAt(me, me.page.getByRole('link', { name: 'Tournaments' }));
  await thaw();
  await me.page.getByRole('button', { name: 'Play again' }).click({ trial: true });
  await expect(me.page).toHaveURL('/');

  const { tray } = await resume(me, 7n, moveHistory.slice(0, -1));
  const thawAgain = await freeze(me);
  await me.board.drag(moveHistory.at(-1)!, tray[moveHistory.at(-1)!.pieceIndex]!);
  await tapAt(me, me.page.getByRole('button', { name: 'Play again' }));
  await thawAgain();
  await me.page.getByRole('button', { name: 'Play again' }).click({ trial: true });
  await expect(me.board.voice).toContainText(`Game over. Score ${score}.`);
  await me.press('Play again');
  await expect(me.board.voice).toContainText('Score 0.');
});

test('a notice that comes in mid-game moves no board', async ({ device }) => {
  const me = await device(1, SMALL);
  const fillStorage = () =>
    me.page.evaluate(`Storage.prototype.setItem = () => { throw new Error('Full'); }; 0`);
  await resume(me, 5n);
  const before = await me.board.layout();
  await fillStorage();
  await me.board.play(1);
  await me.sees('cannot save');
  expect(await me.board.layout()).toEqual(before);

  await me.page.goto('/duels/computer');
  await me.press('Start the duel');
  const targets = me.page.getByRole('group', { name: 'Targets' });
  await targets.getByRole('button').first().click({ trial: true });
  const box = await targets.boundingBox();
  await fillStorage();
  await me.press('A1');
  await me.sees('cannot save');
  expect(await targets.boundingBox()).toEqual(box);
});

test('a duel’s turn and result stay in sight, however the page is scrolled', async ({ device }) => {
  const me = await device(1, { viewport: { width: 320, height: 400 } });
  await me.page.goto('/duels/computer');
  await me.press('Start the duel');
  const scrollTo = (top) =>
    me.page.locator('main > div').evaluate((page, y) => page.scrollTo(0, y), top);
  await scrollTo(9999);
  await expect(me.page.getByText('Your turn')).toBeInViewport({ ratio: 0.9 });

  await me.page.evaluate(() => {
    const duel = JSON.parse(localStorage['blokaz:computer-duel']);
    duel.player.shots = [...Array(81).keys()];
    localStorage['blokaz:computer-duel'] = JSON.stringify(duel);
  });
  await me.page.reload();
  for (const top of [0, 9999]) {
    await scrollTo(top);
    await expect(me.page.getByText('You won')).toBeInViewport({ ratio: 0.9 });
    await expect(me.page.getByRole('button', { name: 'Rematch' })).toBeInViewport({ ratio: 0.9 });
  }
});

test('a Daily outlasts midnight while it is played, and gives way once it is left', async ({
  device,
}) => {
  const me = await device(1, { timezoneId: 'America/Los_Angeles', locale: 'en-US' });
  const open = async (time: string) => {
    await me.page.clock.setFixedTime(time);
    await me.page.goto('/daily');
    return me.board.dealt();
  };
  await open('2027-03-01T23:58Z');
  await me.sees(/next at 4:00\sPM/);
  const state = await me.board.play(1);
  expect(await open('2027-03-02T00:02Z')).toEqual(state);
  expect((await open('2027-03-02T20:00Z')).score).toBe(0);
  await me.sees('Your unfinished game was counted');
  await me.board.play(2);
  await me.board.endGame();
  await me.sees('Streak: 2 days');

  await open('2027-04-03T20:00Z');
  await me.board.play(1);
  expect((await open('2027-03-03T20:00Z')).score).toBe(0);
  await me.sees('Streak: 2 days');
});

test('Back retraces the way to a replay, which is shared as the player’s own', async ({
  device,
}) => {
  const me = await device();
  await me.page.goto('/daily?from=a-friend');
  await me.board.play(2);
  await me.board.endGame();
  await me.press('Watch replay');
  await me.sees('Try this deal');
  await me.page.reload();
  expect(await me.pressToCopy('Share')).toMatch(/^I scored/);
  await me.sees('Link copied');
  await me.press('Try this deal');
  await me.sees('more to beat it');
  await me.press('Back');
  await me.sees('Try this deal');
  await me.press('Back');
  await expect(me.page).toHaveURL('/daily?from=a-friend');
});

test('a challenge in play is found again, and a finished one is dealt afresh', async ({
  device,
}) => {
  const me = await device();
  const { moveHistory: moves, score } = playWell(new GameSession(9n), 12);
  const replay = `/r/${encodeReplay({ rulesVersion: 1, deal: 9n, moves })}`;
  await me.page.goto(replay);
  await me.press('Try this deal');
  await me.sees('more to beat it');
  const state = await me.board.play(2);
  await me.page.goto('/');
  await me.press('Continue your challenge');
  await me.sees(`${score + 1 - state.score} more to beat it`);
  await me.board.endGame();
  await me.page.reload();
  await me.sees(`You fell ${score - state.score} short`);
  await me.page.goto(replay);
  await me.press('Try this deal');
  await me.sees(`${score + 1} more to beat it`);
});

test('the keyboard keeps its move and its place, and Escape is spoken', async ({ device }) => {
  const me = await device();
  await resume(me, dealOf('S1'));
  const { x, y } = await me.board.layout();
  await me.page.mouse.move(x + 5, y + 5);
  await me.page.keyboard.press('1');
  await me.page.keyboard.press('Escape');
  await expect(me.board.voice).toContainText('Put back.');
  await me.page.keyboard.press('1');
  for (const nudge of [6, 7, 9]) await me.page.mouse.move(x + nudge, y + 5);
  await me.page.keyboard.press('Enter');
  await expect.poll(async () => (await me.board.read()).grid[3 * 9 + 3]).toBe(1);

  await me.press('End game');
  await me.press('Not now');
  await expect(me.page.getByRole('button', { name: 'End game' })).toBeFocused();
  await me.board.endGame();
  await expect(me.page.getByRole('main')).toBeFocused();
});

test('a wrong field in a closed fold is named, and shown', async ({ device }) => {
  const me = await device();
  await me.page.goto('/tournaments/new');
  const fold = me.page.getByText('Moves, attempts and joining');
  await me.page.getByLabel('Any time', { exact: true }).check();
  await fold.click();
  await me.page.getByLabel('Moves a game').fill('600');
  await fold.click();
  await me.page.getByLabel('Turn by turn', { exact: true }).check();
  await me.sees('Check “Moves a game”');
  await expect(me.page.getByLabel('Moves a game')).toBeVisible();
});

for (const size of ['100%', '150%', '200%']) {
  test(`at 320 px with text at ${size}, no two of the bars’ controls or labels meet`, async ({
    device,
  }) => {
    const me = await device(1, SMALL);
    await resume(me, 5n);
    await me.page.evaluate((text) => (document.documentElement.style.fontSize = text), size);
    const boxes = await me.page
      .locator('main :is(a, button), nav[aria-label=Main] a > span')
      .evaluateAll((all) =>
        all.map((one) => ({
          ...one.getBoundingClientRect().toJSON(),
          isCut: one.scrollWidth > one.clientWidth,
        })),
      );
    expect(boxes).toHaveLength(12);
    for (const [index, one] of boxes.entries()) {
      expect(one.isCut || one.left < 0 || one.right > 320).toBe(false);
      for (const other of boxes.slice(0, index))
        expect(other.right <= one.left + 0.1 || other.bottom <= one.top + 0.1).toBe(true);
    }
  });
}

test('a warning in the middle of a Live game leaves the board as it is', async ({
  world,
  visit,
}) => {
  const id = await world.createTournament({ format: 'live' });
  await world.mineEverySecond();
  const me = await visit(1, `/t/${id}`);
  await me.press('Join for 10 USDC');
  await me.sees('You are in');
  await me.page.goto(`/t/${id}/play`);
  await me.press(/^Start/);
  await me.board.play(2);
  const before = await me.board.layout();
  await me.page.route('**/rpc', (route) => route.abort());
  await me.board.play(1);
  await expect(me.page.getByRole('region', { name: 'Controls' })).toBeVisible();
  expect(await me.board.layout()).toEqual(before);
});
