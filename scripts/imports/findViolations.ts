import { cruise, type ICruiseResult } from 'dependency-cruiser';
import extractTSConfig from 'dependency-cruiser/config-utl/extract-ts-config';
import { findFolderCycles } from './folderCycles.ts';
import { RULES } from './rules.ts';

/** The folders of source. Tests may borrow in any direction. */
const SOURCE = /^(?!.*(\/test\/|\.test\.ts$))(apps|packages|contracts)\//;

/** Describes every import under the working directory that breaks the layout. Types and `import()` count. */
export async function findViolations(): Promise<string[]> {
  const { output } = await cruise(
    ['apps', 'packages', 'contracts'],
    {
      validate: true,
      ruleSet: { forbidden: RULES },
      tsConfig: { fileName: 'tsconfig.json' },
      tsPreCompilationDeps: true,
      doNotFollow: { path: 'node_modules' },
      exclude: { path: '^(dist|(apps|packages)/[^/]+/dist|contracts/(out|cache))/' },
    },
    { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
    { tsConfig: extractTSConfig('tsconfig.json') },
  );
  const { modules, summary } = output as ICruiseResult;

  const imports = modules
    .flatMap(({ source, dependencies }) =>
      dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
    )
    .filter(({ from, to }) => SOURCE.test(from) && SOURCE.test(to));
  return [
    ...summary.violations.map(({ rule, from, to, cycle, via }) => {
      const trail = (cycle ?? via)?.map(({ name }) => name) ?? [to];
      return `${rule.name}:\n  ${[from, ...trail].join(' → ')}`;
    }),
    ...findFolderCycles(imports).map(
      (ring) =>
        `Folders import each other:${ring.map(({ from, to }) => `\n  ${from} → ${to}`).join('')}`,
    ),
  ];
}
