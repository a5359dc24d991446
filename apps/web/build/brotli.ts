import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Brotli is slow to make, so only the large files that every visit needs get it. */
const LARGE = /^assets\/(index|style|chain)-/;

/** Writes a `.br` copy, a sixth smaller than gzip's, for `blokaz serve` and `blokaz play` to send. */
export const brotli: Plugin = {
  name: 'blokaz:brotli',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((one) => LARGE.test(one))) {
      const path = join(dir!, name);
      writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
    }
  },
};
