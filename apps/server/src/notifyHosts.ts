import { readNetworkName, refuse, type Env } from '@blokaz/site';

/** Farcaster's notification hosts, and the push services of Chrome, Firefox, Safari and Edge. */
const USUAL = [
  'api.farcaster.xyz',
  'api.warpcast.com',
  'fcm.googleapis.com',
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

function readHost(entry: string): (url: URL) => boolean {
  const isWild = /^\*\.[^/]+\.[^/]+$/.test(entry);
  const name = isWild ? entry.slice(2) : entry;
  const text = /^https?:\/\//.test(name) ? name : `https://${name}`;
  const listed = URL.canParse(text) && !name.includes('*') ? new URL(text) : undefined;
  if (!listed || listed.href !== `${listed.origin}/`)
    refuse('NOTIFY_HOSTS', entry, 'hosts such as push.example.com or *.example.com, with no path');
  return ({ protocol, host }) =>
    protocol === listed.protocol &&
    (isWild ? host.endsWith(`.${listed.host}`) : host === listed.host);
}

/**
 * Makes the test of whether the server may post to a URL. Anyone can supply such a URL, so hosts must be
 * allow-listed.
 */
export function readNotifyHosts(env: Env): (url: string) => boolean {
  // On a local chain there are no default hosts, so the server posts only to those in `NOTIFY_HOSTS`.
  const unset = readNetworkName(env) === 'local' ? [] : USUAL;
  const entries = env.NOTIFY_HOSTS?.toLowerCase().match(/[^\s,]+/g) ?? unset;
  const tests = entries.flatMap((entry) => (entry === 'default' ? USUAL : [entry])).map(readHost);
  return (text) => {
    const url = URL.canParse(text) && new URL(text);
    return url && !url.username && !url.password && tests.some((test) => test(url));
  };
}
