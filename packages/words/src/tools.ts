// What the build and the checks use.
export { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
export { readCatalogue } from './node.ts';
export { toPseudo } from './pseudo.ts';
export { scan, type Message } from './scan.ts';

export const LOCALES = new URL('../locales/', import.meta.url);
/** The context of an error's sentence is this, followed by its reason. */
export const REASON = 'reason: ';
