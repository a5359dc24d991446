// Brings every catalogue up to date with the source. With `check`, it changes nothing and fails on any fault.
import { LANGUAGES } from '@blokaz/words';
import { LOCALES, readCatalogue } from '@blokaz/words/tools';
import { checkCatalogue, updateCatalogue } from './catalogues.ts';
import { collect } from './collect.ts';

const isCheck = process.argv[2] === 'check';
const { entries, faults } = collect();
for (const language of Object.keys(LANGUAGES).filter((tag) => tag !== 'en')) {
  if (!isCheck) updateCatalogue(language, entries);
  faults.push(...checkCatalogue(readCatalogue(LOCALES, language), language, entries));
}
for (const fault of faults) console.error(fault);
if (isCheck && faults.length > 0) process.exitCode = 1;
