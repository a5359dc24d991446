// A logo is uploaded as raw pixels, so the server parses no image file, and serves only a PNG that it encoded itself.

import { ABOUT_LIMITS } from '@blokaz/api';
import { createHash } from 'node:crypto';
import { PNG } from 'pngjs';

const SIDE = ABOUT_LIMITS.logoSide;

export function encodeLogo(pixels: string): { logo: string; logoVersion: string } {
  const picture = new PNG({ width: SIDE, height: SIDE });
  picture.data = Buffer.from(pixels, 'base64');
  const png = PNG.sync.write(picture);
  const logoVersion = createHash('sha256').update(png).digest('hex').slice(0, 16);
  return { logo: png.toString('base64'), logoVersion };
}
