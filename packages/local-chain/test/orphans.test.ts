import { execa } from 'execa';
import { once } from 'node:events';
import { expect, test } from 'vitest';

test('anvil ends with the process that started it, even by kill -9', async () => {
  const anvil = new URL('../src/anvil.ts', import.meta.url);
  const code = `console.log((await (await import('${anvil}')).startAnvil()).url)`;
  const parent = execa('node', ['--import', 'tsx', '--input-type', 'module', '-e', code], {
    reject: false,
  });
  const url = String((await once(parent.stdout, 'data'))[0]).trim();
  const answers = () => fetch(url).then(Boolean, () => false);

  expect(await answers()).toBe(true);
  parent.kill('SIGKILL');
  await expect.poll(answers, { timeout: 60_000 }).toBe(false);
});
