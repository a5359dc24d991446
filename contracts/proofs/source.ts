import { readFileSync } from 'node:fs';
import { TRANSCRIPTION, type Passage } from './transcription.ts';

export function readSource(path: string): string {
  return readFileSync(new URL(`../src/${path}`, import.meta.url), 'utf8');
}

const withoutComments = (source: string): string => source.replace(/\/\/.*|\/\*[^]*?\*\//g, '');

const bare = (source: string): string => withoutComments(source).replace(/\s/g, '');

/** Throws unless `Replay.sol` still has the transcribed lines. Only comments and spacing may differ. */
export function checkTranscription(replay: string): void {
  const functions = withoutComments(replay).split(/(?=\bfunction )/);
  for (const [name, passages] of Object.entries(TRANSCRIPTION)) {
    const lines = Object.values<Passage>(passages).map(({ source }) => source);
    const body = functions.find((text) => text.startsWith(`function ${name}(`)) ?? '';
    if (!bare(body).includes(bare(lines.join('\n')))) {
      throw new Error(
        `${name} in Replay.sol has changed. Bring contracts/proofs/transcription.ts level with it.`,
      );
    }
  }
}

/** Those that are written as a plain number. */
export function readConstants(source: string): Record<string, bigint> {
  const found = withoutComments(source).matchAll(/constant (\w+) =\s*(\d\w*);/g);
  return Object.fromEntries(
    [...found].map(([, name, digits]) => [name, BigInt(digits!.replaceAll('_', ''))]),
  );
}

/** Each shape's nine bytes in `ShapeTable.sol`, in the engine's order. */
export function readPieces(table: string): bigint[] {
  const pieces = /PIECE_BY_SHAPE =([^;]+);/.exec(table)![1]!;
  return [...pieces.matchAll(/hex"(\w+)"/g)].map(([, digits]) => BigInt(`0x${digits}`));
}
