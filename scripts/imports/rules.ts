import type { IForbiddenRuleType } from 'dependency-cruiser';

/** Captures the folder of an app or a package, for `$1`. */
const WORKSPACE = '^(apps/[^/]+|packages/[^/]+|contracts)/';
const TEST = [`${WORKSPACE}test/`, '\\.test\\.ts$'];
const RELATIVE = { dependencyTypes: ['local' as const], dependencyTypesNot: ['aliased' as const] };
/** `zustand/vanilla` and `zustand/middleware` bring no React. */
const REACT = [
  'node_modules/(react|react-dom|wagmi|wouter|lucide-react|@tanstack/react-query)/',
  'node_modules/zustand/(esm/)?(index|react|shallow|traditional)',
];

/** Lets each of these folders import only those that come after it. */
function downwards(parent: string, folders: string[]): IForbiddenRuleType[] {
  return folders.slice(1).map((folder, index) => ({
    name: `Imports in ${parent} run ${folders.join(' → ')}`,
    from: { path: `^${parent}/${folder}/` },
    to: { path: `^${parent}/(${folders.slice(0, index + 1).join('|')})/` },
  }));
}

/** Each name is what the linter prints. */
export const RULES: IForbiddenRuleType[] = [
  { name: 'Files import each other', from: {}, to: { circular: true } },
  {
    name: 'Import another app or package by its name',
    from: { path: WORKSPACE, pathNot: TEST },
    // `blokaz play` serves the headers that Vercel would.
    to: { ...RELATIVE, pathNot: ['^$1/', '^vercel\\.json$'] },
  },
  {
    name: 'A test may borrow only from a package’s test folder',
    from: { path: `${WORKSPACE}(test/|.*\\.test\\.ts$)` },
    to: { ...RELATIVE, pathNot: ['^$1/', '^packages/[^/]+/test/', '^vercel\\.json$', '^api/'] },
  },
  { name: 'Source imports no test', from: { pathNot: TEST }, to: { path: TEST } },
  {
    name: 'Nothing imports an app, except that the command line serves the cards and the server',
    from: { path: WORKSPACE, pathNot: '^apps/cli/' },
    to: { path: '^apps/', pathNot: '^$1/' },
  },
  {
    name: 'Nothing imports an app, except that the command line serves the cards and the server',
    from: { path: '^apps/cli/' },
    to: { path: '^apps/', pathNot: '^apps/(cli|cards|server)/' },
  },
  {
    name: 'Imports run apps → sdk → engine and api',
    from: { path: '^packages/sdk/src/', pathNot: TEST },
    to: { path: WORKSPACE, pathNot: '^packages/(sdk|engine|api)/' },
  },
  {
    name: 'Imports run apps → sdk → engine and api',
    from: { path: '^packages/(engine|api)/src/', pathNot: TEST },
    to: { path: WORKSPACE, pathNot: '^packages/$1/' },
  },
  ...downwards('apps/web/src', ['app', 'features', 'game', 'chain', 'platform']),
  ...downwards('apps/server/src', [
    'keeper',
    'features',
    'sponsor',
    'indexer',
    'farcaster',
    'http',
    'db',
  ]),
  {
    name: 'Runs and drivers know nothing of React, even through another file',
    from: { path: '^apps/web/src/(game/runs/|features/.*Driver\\.ts$)', pathNot: TEST },
    to: { path: REACT, reachable: true },
  },
];
