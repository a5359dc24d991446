import { useHost } from '../farcaster/host.ts';
import { toast } from '../toasts.ts';
import { useUncopied } from './uncopied.ts';

export async function copyText(text: string, done = 'Link copied'): Promise<void> {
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

/** Shares a link by the cast composer inside Farcaster, else the share sheet, else the clipboard. */
export async function share(text: string, url: string): Promise<void> {
  const { host } = useHost.getState();
  try {
    await (host ? host.cast(text, url) : navigator.share({ text, url }));
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!isCancelled) await copyText(`${text} ${url}`);
  }
}
