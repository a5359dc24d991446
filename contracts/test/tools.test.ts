import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { formatAbiItem, formatAbiParams, keccak256, toFunctionSelector, toHex } from 'viem/utils';
import { expect, onTestFinished, test } from 'vitest';
import { CONTRACTS_DIR, forge, readArtifact } from '../tools/forge.ts';
import { isStale } from '../tools/generate.ts';
import { MUTANTS } from '../tools/mutants.ts';

test.each(['shapes', 'abis', 'supportAbis', 'arenaAbis', 'fuelAbis', 'adminAbis'] as const)(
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
  expect(sources).toHaveLength(10);
  for (const source of sources) {
    const name = /erc7201:(\S+)/.exec(source)![1]!;
    const slot = keccak256(toHex(BigInt(keccak256(toHex(name))) - 1n, { size: 32 }));
    expect(/_SLOT =\s+(\w+);/.exec(source)![1], name).toBe(`${slot.slice(0, -2)}00`);
  }
});

const functionsOf = (contract: string) =>
  readArtifact(contract).abi.filter((item) => item.type === 'function');

test.each(['BlokzViews', 'BlokzDuel'])(
  'what the trophy contract asks of %s keeps its shape, since that contract cannot be upgraded',
  (contract) => {
    const resultOf = functionsOf(contract).find(({ name }) => name === 'resultOf')!;
    expect(formatAbiItem(resultOf)).toBe('resultOf(uint8,uint256,address)');
    expect(formatAbiParams(resultOf.outputs)).toBe('uint256,uint256,uint256,address,string');
  },
);

test('BlokzViews, which anyone can run on the game’s storage, only reads', () => {
  const { abi } = readArtifact('BlokzViews');
  // A fallback or a receive function would count here too.
  const entries = abi.filter((item) => 'stateMutability' in item && item.type !== 'constructor');
  expect(entries.length).toBeGreaterThan(0);
  expect(entries.filter((item) => !['view', 'pure'].includes(item.stateMutability))).toEqual([]);
});

test('no function of BlokzGame hides one of BlokzViews', () => {
  const taken = functionsOf('BlokzGame').map((item) => toFunctionSelector(item));
  const hidden = functionsOf('BlokzViews').filter((item) =>
    taken.includes(toFunctionSelector(item)),
  );
  expect(hidden).toEqual([]);
});

test('every mutant’s check is still in its file', () => {
  const stale = MUTANTS.filter(
    ([file, check]) => !readFileSync(`${CONTRACTS_DIR}src/${file}.sol`, 'utf8').includes(check),
  );
  expect(stale).toEqual([]);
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
