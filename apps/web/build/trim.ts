// Takes out of the app what it never uses, where no bundler can tell.
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const SDK = new URL('../../../packages/sdk/src/', import.meta.url);

const eventsRead = readdirSync(SDK, { recursive: true })
  .filter((name) => String(name).endsWith('.ts'))
  .flatMap(
    (name) => readFileSync(new URL(String(name), SDK), 'utf8').match(/(?<=eventName: ')\w+/g) ?? [],
  );

const unnamed = (parameters?: object[]): object[] | undefined =>
  parameters?.map((parameter) => ({ ...parameter, name: undefined }));

/** Arguments and results go by their places, so only an event's fields need names. */
function trimAbiItem(line: string): string {
  const { type, name, inputs, outputs } = JSON.parse(line.slice(0, -1));
  if (type === 'event') return eventsRead.includes(name) ? line : '';
  return `${JSON.stringify({ type, name, inputs: unnamed(inputs), outputs: unnamed(outputs) })},`;
}

const CUTS: [file: RegExp, cut: (code: string) => string][] = [
  [
    /sdk\/src\/generated\/\w*[aA]bis\.ts$/,
    (code) => code.replace(/\{"type":.*\},$/gm, trimAbiItem),
  ],
  // A route's summary and its fields' notes are for the OpenAPI document.
  [
    /packages\/api\/src\/routes\//,
    (code) =>
      code
        .replace(/^ {2}summary:\s*(['`]).*\1,$/gm, '')
        .replace(/(\bnoted\([^']*)'[A-Z][^']*'/g, "$1''"),
  ],
  // An icon's strokes never change places, so React needs no keys for them, and random ones do not compress.
  [/lucide-react\/dist\/esm\/icons\//, (code) => code.replace(/,\s*key: "\w+"/g, '')],
  // The router would bring a copy of this hook, for Reacts that lack it.
  [
    /wouter\/src\/use-sync-external-store\.js$/,
    () => "export { useSyncExternalStore } from 'react';",
  ],
  // The app sends no transaction that carries blobs, delegations or a deposit from another chain.
  [
    /viem\/_esm\/.*\/serializ(eTransaction|ers)\.js$/,
    (code) =>
      code.replace(
        /return serializeTransaction(EIP4844|EIP7702|Deposit)\(.*/g,
        "throw new Error('Type not built in');",
      ),
  ],
  // It makes no deployless call, which is what these contracts are for, and overrides nothing in a call.
  [/viem\/_esm\/constants\/contracts\.js$/, (code) => code.replace(/'0x[\da-f]{200,}'/g, "'0x'")],
  [
    /viem\/_esm\/actions\/public\/call\.js$/,
    (code) => code.replace(/(serializeStateOverride|BlockOverrides\.toRpc)\(\w+\)/g, 'undefined'),
  ],
  // These errors mean a mistake in a program, so their names are enough.
  [
    /viem\/_esm\/errors\/(abi|cursor|data|encoding|typedData)\.js$/,
    (code) =>
      code.replace(
        /super\((?:(?!super\()[^])*?name: ('\w+'),?\s*\}\);/g,
        'super($1, { name: $1 });',
      ),
  ],
];

export const trim: Plugin = {
  name: 'blokaz:trim',
  enforce: 'pre',
  transform: {
    filter: { id: CUTS.map(([file]) => file) },
    handler: (code, path) => CUTS.find(([file]) => file.test(path))![1](code),
  },
};
