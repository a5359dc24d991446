// Draws the logo, icons and embed pictures into apps/web/public.
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { logo, picture, type Svg } from '../apps/cards/src/art.ts';
import { ART_SOURCES } from '../apps/cards/src/artSources.ts';
import { homePicture } from '../apps/cards/src/cards.ts';
import { renderPng } from '../apps/cards/src/render.ts';
import { ROOT } from './run.ts';

const PUBLIC = `${ROOT}apps/web/public/`;

/** Small enough for the circle that a maskable icon may be cut to. */
const icon = (side: number): Svg => picture(side, side, logo(side / 2, side / 2, side * 0.66));
const bare = (side: number): Svg => picture(side, side, logo(side / 2, side / 2, side), false);

const PICTURES = {
  icon: icon(1024),
  'icon-512': icon(512),
  'icon-192': icon(192),
  splash: bare(200),
  embed: homePicture(800),
  og: homePicture(630),
};

writeFileSync(`${PUBLIC}logo.svg`, String(bare(100)));
for (const [name, svg] of Object.entries(PICTURES)) {
  const image = sharp(await renderPng(svg, ART_SOURCES));
  // Farcaster wants an icon with no alpha channel. The splash lies on the host's own background.
  if (name !== 'splash') image.removeAlpha();
  // A browser fetches the small icon with every first visit, and 256 colours make it less than half as large.
  await image
    .png({ palette: name === 'icon-192', compressionLevel: 9 })
    .toFile(`${PUBLIC}${name}.png`);
}
