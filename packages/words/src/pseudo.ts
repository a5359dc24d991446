import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

const ACCENTED: Record<string, string> = {
  a: 'á',
  e: 'é',
  i: 'í',
  o: 'ó',
  u: 'ú',
  y: 'ý',
  A: 'Á',
  E: 'É',
  I: 'Í',
  O: 'Ó',
  U: 'Ú',
};
const GROWTH = 0.4;

/** Accents every vowel, and makes each word longer. Tags stay as they are. */
const stretch = (text: string): string =>
  text.replace(/<\/?\w+\/?>|[A-Za-z]+/g, (word) =>
    word.startsWith('<')
      ? word
      : word.replace(/./g, (letter) => ACCENTED[letter] ?? letter) +
        'ñ'.repeat(Math.round(GROWTH * (word.length + 1))),
  );

/** A compiled message in the pseudo-language. */
export function toPseudo(message: string | CompiledMessage): string | CompiledMessage {
  if (typeof message === 'string') return stretch(message);
  return message.map((token) => {
    if (typeof token === 'string') return stretch(token);
    const [name, type, choices] = token;
    if (typeof choices !== 'object') return token;
    const entries = Object.entries(choices!).map(([key, branch]) => [
      key,
      key === 'offset' ? branch : toPseudo(branch as CompiledMessage),
    ]);
    return [name, type, Object.fromEntries(entries)];
  }) as CompiledMessage;
}
