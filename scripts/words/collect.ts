// Gathers every message in the source, and the English that is outside one.
import { REFUSALS } from '@blokaz/api';
import { REASON, scan } from '@blokaz/words/tools';
import { readdirSync, readFileSync } from 'node:fs';
import { ERROR_WORDS } from '../../packages/sdk/src/errorWords.ts';
import { ROOT } from '../run.ts';

const FOR_PLAYERS = ['apps/web/src', 'apps/cards/src', 'apps/server/src/features/notifications'];
/** The operator's console, the legal texts and the server's logs are in English only. */
const ENGLISH =
  /\/features\/(operator\/console\/|about\/legal\.tsx|notifications\/(notifier|post|routes)\.ts$)/;
const ERRORS = {
  'packages/sdk/src/errorWords.ts': ERROR_WORDS,
  'packages/api/src/refusals.ts': REFUSALS,
};

/** These have English in their params, so `wordError` gives a more general sentence. */
const REWORDED = ['bad-request.field', 'bad-request.whole', 'not-found.in-index'];

export interface Entry {
  context?: string;
  text: string;
  files: string[];
}

export const keyOf = (context: string | undefined | null, text: string): string =>
  `${context ?? ''}\u0004${text}`;

export function collect(): { entries: Map<string, Entry>; faults: string[] } {
  const entries = new Map<string, Entry>();
  const faults: string[] = [];
  function add(file: string, text: string, context?: string): void {
    const files = new Set(entries.get(keyOf(context, text))?.files).add(file);
    entries.set(keyOf(context, text), { context, text, files: [...files] });
  }

  const files = FOR_PLAYERS.flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  for (const file of files.filter((name) => /\.tsx?$/.test(name)).sort()) {
    const found = scan(file, readFileSync(ROOT + file, 'utf8'));
    for (const { text, context } of found.messages) add(file, text, context);
    if (!ENGLISH.test(file))
      faults.push(...found.faults.map(({ line, text }) => `${file}:${line} ${text}`));
  }
  // A sentence that is only a placeholder has nothing to translate.
  const reasons = new Set(REWORDED);
  for (const [file, table] of Object.entries(ERRORS))
    for (const [reason, text] of Object.entries(table)) {
      if (!reasons.has(reason) && !/^\{\w+\}$/.test(text)) add(file, text, REASON + reason);
      reasons.add(reason);
    }
  return { entries, faults };
}
