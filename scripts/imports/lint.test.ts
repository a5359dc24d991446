import { execa } from 'execa';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../run.ts';

const WEB = 'apps/web/src';
const paths = Object.fromEntries(
  ['packages/engine', 'packages/sdk', 'apps/cards'].map((folder) => [
    `@blokaz/${folder.split('/')[1]}`,
    [`./${folder}/src/index.ts`],
  ]),
);
/** A small repository that keeps every rule. */
const SOUND = {
  'tsconfig.json': JSON.stringify({ compilerOptions: { paths } }),
  'contracts/tools/forge.ts': '',
  'packages/engine/src/index.ts': '',
  'packages/engine/test/bots.ts': '',
  'packages/sdk/src/index.ts': `import '@blokaz/engine';`,
  'apps/cards/src/index.ts': `import '@blokaz/sdk';`,
  'apps/server/src/sponsor/b.ts': '',
  'apps/cli/src/main.ts': `import '@blokaz/cards';`,
  'apps/cli/test/main.test.ts': `import '../../../packages/engine/test/bots.ts';`,
  [`${WEB}/app/App.ts`]: `import '../features/play/Play.ts';`,
  [`${WEB}/app/Frame.ts`]: 'export type Frame = 1;',
  [`${WEB}/features/play/Play.ts`]: `import '../duels/Duels.ts'; import '../../game/Board.ts';`,
  [`${WEB}/features/play/Rules.ts`]: '',
  [`${WEB}/features/duels/Duels.ts`]: '',
  [`${WEB}/game/Board.ts`]: `import 'react';`,
  [`${WEB}/game/runs/machine.ts`]: `import 'zustand/vanilla'; import 'zustand/middleware';`,
};

function lint(changes: Record<string, string>) {
  const cwd = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries({ ...SOUND, ...changes })) {
    mkdirSync(dirname(`${cwd}/${path}`), { recursive: true });
    writeFileSync(`${cwd}/${path}`, text);
  }
  symlinkSync(`${ROOT}apps/web/node_modules`, `${cwd}/node_modules`);
  return execa(`${ROOT}node_modules/.bin/tsx`, [`${ROOT}scripts/imports/lint.ts`], {
    cwd,
    reject: false,
  });
}

test('a sound layout passes', async () => {
  expect(await lint({})).toMatchObject({ exitCode: 0, stderr: '' });
});

test('each wrong import is named, under the rule that it breaks', async () => {
  const wrong = [
    ['by its name', 'apps/cli/src/a.ts', `import '../../cards/src/index.ts';`],
    ['by its name', 'contracts/tools/a.ts', `import '../../packages/sdk/src/index.ts';`],
    ['A test may borrow', 'apps/cli/test/a.test.ts', `import '../../cards/src/index.ts';`],
    ['Source imports no test', 'packages/engine/src/b.ts', `import '../test/bots.ts';`],
    ['Nothing imports an app', `${WEB}/a.ts`, `import '@blokaz/cards';`],
    ['sdk → engine', 'packages/engine/src/a.ts', `import '@blokaz/sdk';`],
    ['Files import', `${WEB}/game/a.ts`, `import type { B } from './b.ts'; export type A = B;`],
    ['Files import', `${WEB}/game/b.ts`, `export type B = 1; import('./a.ts');`],
    ['React', `${WEB}/game/runs/a.ts`, `import 'zustand';`],
    ['React', `${WEB}/features/play/aDriver.ts`, `import '../../game/Board.ts';`],
    ['features → game', `${WEB}/platform/a.ts`, `import '../game/Board.ts';`],
    ['sponsor → indexer', 'apps/server/src/http/a.ts', `import '../sponsor/b.ts';`],
  ];
  const { exitCode, stderr } = await lint(Object.fromEntries(wrong.map(([, ...file]) => file)));
  expect(exitCode).toBe(1);
  for (const [rule, path] of wrong) expect(stderr).toMatch(new RegExp(`${rule}.*\n.*${path}`));
});

test('a ring of folders is named, though no files import each other', async () => {
  const path = `${WEB}/features/duels/a.ts`;
  const { exitCode, stderr } = await lint({ [path]: `import('../play/Rules.ts');` });
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Folders import each other:.*${path}`, 's'));
});
