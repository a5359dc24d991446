import { INK } from '@blokaz/look';
import { html } from 'hono/html';

export interface Unfurl {
  title: string;
  description: string;
  /** The button's words: at most 32 characters. */
  action: string;
  /** A 3:2 picture. */
  imagePath: string;
}

export const HOME: Unfurl = {
  title: 'Blokaz',
  description: 'A 9×9 block puzzle. Clear lines, chain combos, and have your score proved on Celo.',
  action: 'Play Blokaz',
  imagePath: '/embed.png',
};

/** Farcaster refuses longer URLs. */
const MAX_URL = 1024;
/** Farcaster refuses an embed with a longer label, which a translation may be. */
const MAX_ACTION = 32;
const MARKED = /<!--card-->.*<!--\/card-->/s;

/**
 * Puts the meta tags for Farcaster and Open Graph between the page's two `card` marker comments. The embed's
 * button opens the URL that was shared.
 */
export function withTags(
  page: string,
  siteUrl: string,
  { title, description, action, imagePath }: Unfurl,
): string {
  const imageUrl = siteUrl + ((siteUrl + imagePath).length <= MAX_URL ? imagePath : HOME.imagePath);
  const launch = {
    type: 'launch_miniapp',
    name: 'Blokaz',
    splashImageUrl: `${siteUrl}/splash.png`,
    splashBackgroundColor: INK,
  };
  const label = action.length <= MAX_ACTION ? action : launch.name;
  const embed = { version: '1', imageUrl, button: { title: label, action: launch } };
  const tags = html`<!--card-->
    <meta name="fc:miniapp" content="${JSON.stringify(embed)}" />
    <meta name="description" content="${description}" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:image" content="${imageUrl}" />
    <meta name="twitter:card" content="summary_large_image" />
    <!--/card-->`;
  // A function, since a name may hold the `$&` that a replacement string would expand.
  return page.replace(MARKED, () => String(tags));
}
