// Copies a Farcaster profile picture, so that its host sees no viewer and no viewer opens its file.
import fetch from 'node-fetch';
import { useAgent as onlyPublicAddresses } from 'request-filtering-agent';

const MOST_BYTES = 8_000_000;
const MOST_PIXELS = 4096 * 4096;
const TIMEOUT_MS = 5000;
const SIDE = 96;

/** A small WebP of a JPEG, PNG, WebP, GIF or AVIF file, as a `data:` URL. The work is done off the main thread. */
export async function shrinkPicture(file: Uint8Array): Promise<string> {
  const { default: sharp } = await import('sharp');
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({
    operation: ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map(
      (kind) => `VipsForeignLoad${kind}Buffer`,
    ),
  });
  const copy = await sharp(file, { limitInputPixels: MOST_PIXELS, autoOrient: true })
    .timeout({ seconds: TIMEOUT_MS / 1000 })
    .resize(SIDE, SIDE)
    .webp({ quality: 60 })
    .toBuffer();
  return `data:image/webp;base64,${copy.toString('base64')}`;
}

export async function copyPicture(url: string): Promise<string> {
  if (url.startsWith('data:')) return url;
  const response = await fetch(url, {
    // This is asked again for each redirect.
    agent: (to) => onlyPublicAddresses(to.href),
    follow: 3,
    size: MOST_BYTES,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`Status ${response.status}`);
  return shrinkPicture(new Uint8Array(await response.arrayBuffer()));
}
