// Compiles the app's messages, and makes each catalogue into two files: the words of the first screen, and the rest.
import { idOf, LANGUAGES, PSEUDO } from '@blokaz/words';
import { compile, LOCALES, readCatalogue, REASON, scan, toPseudo } from '@blokaz/words/tools';
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

type Translations = Record<string, unknown>;

const BOOT = fileURLToPath(new URL('../src/boot.ts', import.meta.url));
const DEV_FOLDER = '/assets/words';
const APP_SCRIPT = /<script type="module"[^>]* src="((?!\/@)[^"]+)"><\/script>/;

/**
 * Takes the place of the helper through which Vite makes every `import()`. Code may ask for its words as it loads, so
 * it waits for them.
 */
const IMPORT_HELPER = `
export function __vitePreload(load, files = []) {
  for (const file of files)
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: '/' + file }));
  return blokazSpeech.loadTheRest().then(load);
}`;

const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url').slice(0, 8);

/** Plain text needs no compiling, and is smallest as it is. */
const compact = (text: string): string | ReturnType<typeof compile> =>
  text.includes('{') ? compile(text) : text;

function readTranslations(tag: string): Translations {
  const isPseudo = tag === PSEUDO;
  const { items } = readCatalogue(LOCALES, isPseudo ? Object.keys(LANGUAGES)[1]! : tag);
  const translations: Translations = {};
  for (const { msgctxt, msgid, msgstr, references } of items) {
    const text = isPseudo ? msgid : msgstr[0];
    if (!text || references.every((path) => /^apps\/(server|cards)/.test(path))) continue;
    const id = msgctxt?.startsWith(REASON)
      ? msgctxt.slice(REASON.length)
      : idOf(compact(msgid), msgctxt ?? '');
    if (id in translations)
      throw new Error(`Two messages have the id ${id}. Reword this one: ${msgid}`);
    translations[id] = isPseudo ? toPseudo(compact(text)) : compact(text);
  }
  return translations;
}

/** @param hasPseudo Adds the pseudo-language, which only tests and developers ask for. */
export function words(hasPseudo: boolean): Plugin[] {
  const tags = [...Object.keys(LANGUAGES).slice(1), ...(hasPseudo ? [PSEUDO] : [])];
  const idsIn = new Map<string, string[]>();
  let page = { boot: '/src/boot.ts', folder: DEV_FOLDER, preloads: [] as string[] };

  const messages: Plugin = {
    name: 'blokaz:messages',
    enforce: 'pre',
    transform: {
      filter: { id: /apps\/web\/src\/.*\.tsx?$/, code: /\b(t|tIn|rich)\(/ },
      handler(code, path) {
        const found = scan(path, code).messages.sort((a, b) => b.start - a.start);
        idsIn.set(
          path,
          found.map(({ text, context }) => idOf(compact(text), context)),
        );
        return found.reduce(
          (all, { text, start, end }) =>
            all.slice(0, start) + JSON.stringify(compact(text)) + all.slice(end),
          code,
        );
      },
    },
    configureServer({ middlewares }) {
      middlewares.use(DEV_FOLDER, (request, response, next) => {
        const tag = tags.find((one) => request.url!.startsWith(`/${one}.`));
        if (tag) response.end(JSON.stringify(readTranslations(tag)));
        else next();
      });
    },
  };

  const imports: Plugin = {
    name: 'blokaz:imports',
    apply: 'build',
    transform: { filter: { id: /vite\/preload-helper/ }, handler: () => IMPORT_HELPER },
  };

  const catalogues: Plugin = {
    name: 'blokaz:catalogues',
    async generateBundle(_options, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)!;
      if (entry.type !== 'chunk') return;
      const first = new Set(entry.moduleIds.flatMap((path) => idsIn.get(path) ?? []));
      const files = tags.flatMap((tag) => {
        const all = Object.entries(readTranslations(tag));
        return ['first', 'rest'].map((part) => ({
          name: `${tag}.${part}.json`,
          source: JSON.stringify(
            Object.fromEntries(all.filter(([id]) => first.has(id) === (part === 'first'))),
          ),
        }));
      });
      const folder = `assets/words-${hashOf(JSON.stringify(files))}`;
      for (const { name, source } of files)
        this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });

      const { outputFiles } = await build({
        entryPoints: [BOOT],
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
      });
      const source = outputFiles[0]!.text;
      const boot = `assets/boot-${hashOf(source)}.js`;
      this.emitFile({ type: 'asset', fileName: boot, source });
      // Naming everything that the board needs lets the browser fetch it all in one round trip.
      const painter = Object.keys(bundle).filter((name) => name.startsWith('assets/painter-'));
      page = { boot: `/${boot}`, folder: `/${folder}`, preloads: [...entry.imports, ...painter] };
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replace(APP_SCRIPT, (_script, app) =>
          [
            `<script type="module" src="${page.boot}"></script>`,
            `<link rel="modulepreload" href="${app}" data-words="${page.folder}">`,
            ...page.preloads.map((name) => `<link rel="modulepreload" href="/${name}">`),
          ].join('\n    '),
        ),
    },
  };
  return [messages, imports, catalogues];
}
