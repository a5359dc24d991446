import { Board } from './board.ts';
import type { Player } from './test.ts';

export const DESKTOP = { viewport: { width: 1000, height: 800 } };

export async function openInHost({ page }: Player, query = '') {
  await page.goto(`/host/?${query}`);
  const app = page.frameLocator('iframe');
  return {
    app,
    board: new Board(page, app),
    log: page.locator('ol'),
    press: (name: string | RegExp) =>
      app.getByRole('button', { name }).or(app.getByRole('link', { name })).last().click(),
  };
}
