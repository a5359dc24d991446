import { duelAbi, gameAbi } from '@blokaz/sdk';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { formatAbiParams, keccak256, toHex } from 'viem/utils';
import { expect, onTestFinished, test } from 'vitest';
import { CONTRACTS_DIR, forge } from '../tools/forge.ts';
import { isStale } from '../tools/generate.ts';

test.each(['shapes', 'abis', 'supportAbis', 'arenaAbis', 'adminAbis'] as const)(
  'the generated %s are fresh: else run `npm run generate`',
  (name) => {
    expect(isStale(name)).toBe(false);
  },
);

test('each namespace lies at the slot that ERC-7201 gives its name', () => {
  const sources = readdirSync(`${CONTRACTS_DIR}src`, { recursive: true })
    .filter((path) => path.endsWith('.sol'))
    .map((path) => readFileSync(`${CONTRACTS_DIR}src/${path}`, 'utf8'))
    .filter((source) => source.includes('.slot :='));
  expect(sources).toHaveLength(8);
  for (const source of sources) {
    const name = /erc7201:(\S+)/.exec(source)![1]!;
    const slot = keccak256(toHex(BigInt(keccak256(toHex(name))) - 1n, { size: 32 }));
    expect(/_SLOT =\s+(\w+);/.exec(source)![1], name).toBe(`${slot.slice(0, -2)}00`);
  }
});

test('what the trophy contract decodes keeps its shape, since that contract cannot be upgraded', () => {
  const read = ['getTournament', 'getStandings', 'getLeaderboard', 'getDuel'];
  const shapes = [...gameAbi, ...duelAbi].flatMap((item) =>
    item.type === 'function' && read.includes(item.name) ? [formatAbiParams(item.outputs)] : [],
  );
  expect(shapes).toMatchInlineSnapshot(`
    [
      "(address,uint32,uint256,uint64)[]",
      "(address,uint32,uint256,uint256)[]",
      "(uint256,(address,uint256,uint64,uint64,uint64,uint8,uint8,uint8,uint16,uint8,address,string),address,uint8,uint8,uint256,uint256,bool)",
      "(uint8,uint8,uint8,uint8,uint32,uint40,address,uint256,(address,bytes32,uint88,uint88,uint8,uint8,uint40)[2])",
    ]
  `);
});

test('a failing forge test is a failure', async () => {
  const root = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(
    `${root}/foundry.toml`,
    `[profile.default]\nsrc = "."\nsolc = "${CONTRACTS_DIR}tools/solc.js"\noffline = true\n`,
  );
  writeFileSync(
    `${root}/Fails.t.sol`,
    'contract Fails { function test_fails() public pure { revert("on purpose"); } }',
  );

  await expect(forge(['test', '--root', root], { isQuiet: true })).rejects.toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('FAIL: on purpose'),
  });
});
