import { ABOUT_LIMITS } from '@blokaz/api';
import type { Typed } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';

const SIDE = ABOUT_LIMITS.logoSide;
const MOST_MB = 5;

export interface Logo {
  /** The RGBA pixels in base64, as the server takes them. The file itself never leaves this device. */
  pixels: string;
  preview: string;
}

/** Whether a picture of this area has a clear ground, and is too dark for the app's dark pages. */
export function needsPaper(pixels: Uint8ClampedArray, area: number): boolean {
  let cover = 0;
  let dark = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    const [red, green, blue, alpha] = pixels.subarray(at, at + 4) as unknown as [
      number,
      number,
      number,
      number,
    ];
    cover += alpha / 255;
    if (0.3 * red + 0.59 * green + 0.11 * blue < 90) dark += alpha / 255;
  }
  return cover < 0.95 * area && dark > 0.4 * cover;
}

/** Scales a picture to fit the logo's square, without cropping it. */
export async function readLogo(file: Blob): Promise<Typed<Logo>> {
  if (file.size > MOST_MB * 1e6)
    return {
      error: t('That picture is over {size, number} MB. Choose a smaller one.', { size: MOST_MB }),
    };
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture)
    return {
      error: t(
        'That is not a picture that this browser can open. Choose a PNG, JPEG or WebP file.',
      ),
    };
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d')!;
  const scale = SIDE / Math.max(picture.width, picture.height);
  const width = picture.width * scale;
  const height = picture.height * scale;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  if (needsPaper(context.getImageData(0, 0, SIDE, SIDE).data, width * height)) {
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = 'white';
    context.fillRect(0, 0, SIDE, SIDE);
  }
  const bytes = context.getImageData(0, 0, SIDE, SIDE).data;
  const pixels = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { value: { pixels, preview: canvas.toDataURL() } };
}
