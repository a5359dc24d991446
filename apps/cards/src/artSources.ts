import type { ArtFiles } from './render.ts';

/** The renderer's files in their packages. */
export const ART_SOURCES: ArtFiles = {
  wasm: new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm')),
  font: new URL(
    import.meta.resolve('@expo-google-fonts/fredoka/600SemiBold/Fredoka_600SemiBold.ttf'),
  ),
};
