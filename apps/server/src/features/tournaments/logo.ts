// A logo is uploaded as raw pixels, so the server parses no image file, and serves only a PNG that it encoded itself.

import { ABOUT_LIMITS } from '@blokaz/api';
import { createHash } from 'node:crypto';
import { PNG } from 'pngjs';

/** One filter for every row. Trying all five takes three times as long, and saves little. */
const PAETH = 4;
const SIDE = ABOUT_LIMITS.logoSide;

export function encodeLogo(pixels: string): { logo: string; logoVersion: string } {
  const picture = new PNG({ width: SIDE, height: SIDE });
  picture.data = Buffer.from(pixels, 'base64');
  const png = PNG.sync.write(picture, { filterType: PAETH });
  const logoVersion = createHash('sha256').update(png).digest('hex').slice(0, 16);
  return { logo: png.toString('base64'), logoVersion };
}
