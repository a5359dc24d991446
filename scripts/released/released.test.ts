// The `.txt` files hold what release 0.1 offered. Add a later release's lines to them, and never take one out.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { readArtifact } from '../../contracts/tools/forge.ts';
import { ROOT } from '../run.ts';
import { describeAbi } from './describeAbi.ts';
import { describeExports, findBreaks } from './describeExports.ts';

const { config } = ts.readConfigFile(`${ROOT}tsconfig.json`, ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const released = (name: string) =>
  readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);

test.each(['BlokzGame', 'PlayKeys', 'BlokzDuel', 'BlokzTrophy'])(
  '%s keeps every released function, event and error',
  (name) => {
    expect(findBreaks(released(name), describeAbi(readArtifact(name).abi))).toEqual([]);
  },
);

test.each(['engine', 'sdk'])('@blokaz/%s keeps every released export', (name) => {
  const current = describeExports(`${ROOT}packages/${name}/src/index.ts`, options);
  expect(findBreaks(released(name), current)).toEqual([]);
});

test('a removal or a change is a break, and an addition is none', () => {
  const folder = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function describe(source: string) {
    writeFileSync(`${folder}/index.ts`, source);
    return describeExports(`${folder}/index.ts`, {
      strict: true,
      types: [],
      lib: ['lib.es5.d.ts'],
    });
  }
  const source = `export type Mode = 'a' | 'b';
    export declare function get(query: { id: number }): Promise<{ score: number }>;`;
  const before = describe(source);
  const breaksOf = (from: string, to: string) =>
    findBreaks(before, describe(source.replace(from, to)));

  expect(breaksOf('export type', 'type')).toContain('lost Mode is a type');
  expect(breaksOf(` | 'b'`, '')).toEqual(['lost Mode: "b"']);
  expect(breaksOf('score: number', 'score: string')).toEqual(['lost get().await.score: number']);
  expect(breaksOf('id: number', 'id: number; week: number')).toEqual(['needs get(0).week']);
  expect(breaksOf('})', '}, week: number)')).toEqual(['needs get(1)']);

  expect(breaksOf(`'b';`, `'b' | 'c'; export declare function put(id: number): void;`)).toEqual([]);
  expect(breaksOf('id: number', 'id?: number; page?: { size: number }')).toEqual([]);
  expect(breaksOf('score: number', 'score: number; lines: number')).toEqual([]);
});
