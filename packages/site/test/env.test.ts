import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { loadEnvFile } from '../src/index.ts';

function load(text: string, env = {}) {
  const folder = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/.env`, text);
  loadEnvFile(`${folder}/.env`, env);
  return env;
}

test.each([
  'OWNER=\n   \nNETWORK=celo-sepolia\n',
  '\uFEFFNETWORK=celo-sepolia\nOWNER=',
  '# The site\r\nOWNER=\r\n\t\r\nNETWORK=celo-sepolia\r\n',
  `OWNER=''\nNETWORK="celo-sepolia"`,
  'export OWNER=\n  export NETWORK = celo-sepolia # for now\n',
])('%j is read as it was meant', (text) => {
  expect(load(text)).toEqual({ OWNER: '', NETWORK: 'celo-sepolia' });
});

test('the environment wins over the file', () => {
  expect(load('NETWORK=celo-sepolia', { NETWORK: 'celo' })).toEqual({ NETWORK: 'celo' });
});
