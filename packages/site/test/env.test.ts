import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../src/index.ts';

function load(text: string, env = {}, records = {}) {
  const folder = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/.env`, text);
  for (const [name, record] of Object.entries(records))
    writeFileSync(`${folder}/${name}`, JSON.stringify(record));
  loadSettings(folder, env);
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

test('the deploy script’s record gives what is not set, and only for its own network and contracts', () => {
  const records = {
    '42220.json': { BlokzGame: '0xAa', PlayKeys: '0xb', BlokzDuel: '0xc', BlokzTrophy: '0xd' },
    '42220.start.json': { firstBlock: 77 },
  };
  const read = (text) => load(`DEPLOYMENTS_DIR=.\n${text}`, {}, records);
  expect(read('NETWORK=Celo\nFIRST_BLOCK=')).toMatchObject({
    BLOKZ_GAME_ADDRESS: '0xAa',
    BLOKZ_TROPHY_ADDRESS: '0xd',
    FIRST_BLOCK: '77',
  });
  expect(read('NETWORK=celo\nBLOKZ_GAME_ADDRESS=0xaa\nFIRST_BLOCK=5')).toMatchObject({
    PLAY_KEYS_ADDRESS: '0xb',
    FIRST_BLOCK: '5',
  });
  for (const text of ['', 'NETWORK=celo-sepolia', 'NETWORK=celo\nBLOKZ_GAME_ADDRESS=0xee'])
    expect(read(text)).not.toHaveProperty('FIRST_BLOCK');
});
