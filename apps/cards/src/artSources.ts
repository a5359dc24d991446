import type { ArtFiles, BuiltArt } from './render.ts';

/** The renderer's files in their packages. */
export const ART_SOURCES: ArtFiles = {
  wasm: new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm')),
  font: new URL(
    import.meta.resolve('@expo-google-fonts/fredoka/600SemiBold/Fredoka_600SemiBold.ttf'),
  ),
};

export const SCRIPT_FONT_SOURCES: BuiltArt['scriptFonts'] = {
  hi: new URL(import.meta.resolve('@fontsource/baloo-2/files/baloo-2-devanagari-600-normal.woff2')),
  ar: new URL(
    import.meta
      .resolve('@fontsource/baloo-bhaijaan-2/files/baloo-bhaijaan-2-arabic-600-normal.woff2'),
  ),
};
