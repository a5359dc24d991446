import { BlokazError, problem } from './errors.ts';

/** The contract's formats, each at its number. */
const FORMATS = ['replay', 'live', 'arena'] as const;

/** `unknown` is one that a later release of the contracts has added. */
export type Format = (typeof FORMATS)[number] | 'unknown';

export function decodeFormat(number: number): Format {
  return FORMATS[number] ?? 'unknown';
}

export function encodeFormat(format: Format): number {
  const number = FORMATS.findIndex((known) => known === format);
  if (number < 0) throw new BlokazError(problem('unknown-format.format'));
  return number;
}
