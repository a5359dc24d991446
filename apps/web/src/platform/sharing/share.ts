import { useHost } from '../farcaster/host.ts';
import { LANGUAGE } from '../language.ts';
import { toast } from '../toasts.ts';
import { t } from '../words.ts';
import { MAX_EMBED_BYTES, MAX_URL_BYTES } from './limits.ts';
import { useUncopied } from './uncopied.ts';

const CARD_PATH = /^\/[rgtspv]\//;

export async function copyText(text: string, done = t('Link copied')): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    useUncopied.setState(text, true);
  }
}

export function linkTo(path: string): string {
  return location.origin + path;
}

/** Adds the sender's language to a link that has a card, unless the link would then be longer than `bytes`. */
function withLanguage(link: string, bytes: number): string {
  if (LANGUAGE === 'en' || !link.startsWith(linkTo('/'))) return link;
  const url = new URL(link);
  if (!CARD_PATH.test(url.pathname) || url.searchParams.has('lang')) return link;
  // Setting it through `searchParams` would rewrite the rest of the query.
  url.search += `${url.search && '&'}lang=${LANGUAGE}`;
  // A parsed URL is ASCII, so each character is a byte.
  return url.href.length <= bytes ? url.href : link;
}

/** Shares a link by the cast composer inside Farcaster, else the share sheet, else the clipboard. */
export async function share(text: string, link: string): Promise<void> {
  const { host } = useHost.getState();
  const url = withLanguage(link, host ? MAX_EMBED_BYTES : MAX_URL_BYTES);
  try {
    await (host ? host.cast(text, url) : navigator.share({ text, url }));
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!isCancelled) await copyText(`${text} ${url}`);
  }
}
