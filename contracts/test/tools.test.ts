import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { CONTRACTS_DIR, forge } from '../tools/forge.ts';
import { isStale } from '../tools/generate.ts';

test.each(['shapes', 'abis'] as const)(
  'the generated %s are fresh: else run `npm run generate`',
  (name) => {
    expect(isStale(name)).toBe(false);
  },
);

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
