// Draws the logo, icons and embed pictures into apps/web/public.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { logo, picture, type Svg } from '../apps/cards/src/art.ts';
import { ART_SOURCES } from '../apps/cards/src/artSources.ts';
import { homePicture } from '../apps/cards/src/cards.ts';
import { renderPng } from '../apps/cards/src/render.ts';
import { ROOT } from './run.ts';

const PUBLIC = `${ROOT}apps/web/public/`;
const RGB = 2;
const RGBA = 6;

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
  const png = PNG.sync.read(Buffer.from(await renderPng(svg, ART_SOURCES)));
  // Farcaster wants an icon with no alpha channel. The splash lies on the host's own background.
  writeFileSync(
    `${PUBLIC}${name}.png`,
    PNG.sync.write(png, { colorType: name === 'splash' ? RGBA : RGB }),
  );
}
