// Writes each published package's reference from its source. It is packed, and never committed.
import { Application, Converter, IntrinsicType, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { ROOT, run, script } from './run.ts';

const OPTIONS: TypeDocOptions & PluginOptions & { internalModule: string } = {
  plugin: ['typedoc-plugin-markdown', 'typedoc-plugin-missing-exports'],
  internalModule: 'unexported',
  router: 'module',
  readme: 'none',
  groupOrder: ['Functions', 'Classes', 'Variables', '*'],
  disableSources: true,
  excludeExternals: true,
  skipErrorChecking: true,
  hidePageHeader: true,
  useCodeBlocks: true,
  expandObjects: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  logLevel: 'Warn',
};

async function writeReference(name: string): Promise<void> {
  const folder = `${ROOT}packages/${name}`;
  const app = await Application.bootstrapWithPlugins({
    ...OPTIONS,
    entryPoints: [`${folder}/src/index.ts`],
    tsconfig: `${folder}/tsconfig.build.json`,
    out: `${folder}/reference`,
  });
  app.converter.on(Converter.EVENT_CREATE_PARAMETER, (_context, parameter) => {
    if (parameter.name === '__namedParameters') parameter.name = 'options';
  });
  // Spelt out, the ABIs would be half of the page.
  app.converter.on(Converter.EVENT_RESOLVE, (_context, item) => {
    if (item.isDeclaration() && item.name.endsWith('Abi')) item.type = new IntrinsicType('Abi');
  });
  const project = await app.convert();
  if (project) await app.generateOutputs(project);
  if (!project || app.logger.hasErrors()) throw new Error(`The reference of ${name} failed.`);
}

await script(async () => {
  const [name] = process.argv.slice(2);
  if (name) return writeReference(name);
  // One of the plugins can be loaded only once in a process.
  await Promise.all(['engine', 'sdk'].map((each) => run('tsx', 'scripts/reference.ts', each)));
});
