import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readFile } from 'node:fs/promises';
import type { Svg } from './art.ts';

/** The locations of the renderer's two files. */
export interface ArtFiles {
  wasm: URL;
  font: URL;
}

let font: Promise<Buffer> | undefined;

export async function renderPng(
  svg: Svg | string,
  files: ArtFiles,
): Promise<Uint8Array<ArrayBuffer>> {
  font ??= initWasm(readFile(files.wasm)).then(() => readFile(files.font));
  const fontBuffers = [await font];
  const renderer = new Resvg(String(svg), { font: { fontBuffers } });
  const image = renderer.render();
  const png = new Uint8Array(image.asPng());
  image.free();
  renderer.free();
  return png;
}

/** Those files as the build leaves them, with the script of the thread that draws. */
export interface BuiltArt extends ArtFiles {
  painter: URL;
  /** For the languages whose letters `font` lacks. */
  scriptFonts: Record<'hi' | 'ar', URL>;
}

export function artFilesIn(folder: URL): BuiltArt {
  return {
    wasm: new URL('resvg.wasm', folder),
    font: new URL('font.ttf', folder),
    painter: new URL('painter.mjs', folder),
    scriptFonts: { hi: new URL('hi.woff2', folder), ar: new URL('ar.woff2', folder) },
  };
}
