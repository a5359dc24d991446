import { expect, type Player } from './test.ts';

export const ALL_CELLS = [...'ABCDEFGHI'].flatMap((col) =>
  [...'123456789'].map((row) => col + row),
);

export async function fleetOf({ page }: Player) {
  const fleet = page.getByRole('img', { name: /^Your fleet/ });
  return (await fleet.getAttribute('aria-label'))!.match(/[A-I]\d/g)!;
}

export async function fire(player: Player, cell: string) {
  await player.page.locator(`[aria-label="${cell}"][aria-disabled=false]`).click();
  await expect(player.page.getByRole('button', { name: `${cell}, ` })).toBeAttached();
}

/** The creator finds every block, and the other player only water. */
export async function sink(creator: Player, other: Player, fleets: string[][]) {
  const water = ALL_CELLS.filter((cell) => !fleets[0]!.includes(cell));
  for (const [turn, cell] of fleets[1]!.entries()) {
    await fire(creator, cell);
    if (turn < 9) await fire(other, water[turn]!);
  }
  await other.sees('You lost');
}

/** Fills in a new duel's stake, for anyone to take. */
export async function openStake({ page }: Player, stake: string) {
  await page.getByLabel('Stake', { exact: true }).fill(stake);
  await page.getByLabel('Let anyone take this stake').check();
}
