import { DAY } from '@blokaz/look';
import { isRightToLeft } from '@blokaz/words';
import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import type { Settings } from '../../settings.ts';
import { clip, LONGEST } from './news.ts';
import type { Letter, Outcome } from './outbox.ts';

const TIMEOUT_MS = 8000;
/** In one request to Farcaster. */
const MOST_TOKENS = 100;
/** The error codes which mean that the request never reached the host, so a retry cannot be a duplicate. */
const UNSENT = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

const tokenList = v.array(v.string());
const answerSchema = v.object({
  result: v.object({ successfulTokens: tokenList, invalidTokens: tokenList }),
});

interface Poster {
  settings: Pick<Settings, 'siteUrl' | 'mayNotify'>;
  vapid: VapidKeys;
  log: Logger;
}

type Post = (poster: Poster, letters: Letter[], now: number) => Promise<Outcome[]>;

async function request({ log }: Poster, url: string, init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // Redirects are not followed, since one could lead to a host that is not on the allow list.
  const response = await fetch(url, { ...init, method: 'POST', redirect: 'manual', signal });
  const { ok, status } = response;
  if (!ok && status !== 404 && status !== 410)
    log.warn({ host: new URL(url).host, status }, 'A notification was not taken');
  return response;
}

function readFailure({ status, headers, body }: Response): Outcome {
  body?.cancel().catch(() => undefined);
  if (status !== 429 && status < 500) return { is: 'refused' };
  const after = headers.get('Retry-After') ?? '';
  const asked = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return { is: 'later', waitMs: Math.min(asked || 0, DAY * 1000) };
}

const postToFarcaster: Post = async (poster, letters) => {
  const { channel, news, wording } = letters[0]!;
  const tokens = letters.map((letter) => letter.channel.token!);
  const response = await request(poster, channel.url, {
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({
      notificationId: news.key,
      title: clip(wording.title, LONGEST.title),
      body: clip(wording.body, LONGEST.body),
      targetUrl: poster.settings.siteUrl + news.path,
      tokens,
    }),
  });
  if (!response.ok) return Array<Outcome>(tokens.length).fill(readFailure(response));
  const { result } = v.parse(answerSchema, await response.json());
  return tokens.map((token) => {
    if (result.successfulTokens.includes(token)) return { is: 'sent' };
    return { is: result.invalidTokens.includes(token) ? 'dead' : 'later' };
  });
};

const postToBrowser: Post = async (poster, letters, now) => {
  const { channel, news, delivery, language, wording } = letters[0]!;
  const { path, until } = news;
  const dir = isRightToLeft(language) ? 'rtl' : 'ltr';
  // A newer notification with the same tag replaces one that has not been seen.
  const tag = `${delivery.topic}:${delivery.about}`;
  const details = generateRequestDetails(
    { endpoint: channel.url, keys: channel.keys! },
    JSON.stringify({ version: 1, ...wording, path, tag, lang: language, dir }),
    {
      vapidDetails: { ...poster.vapid, subject: poster.settings.siteUrl },
      TTL: Math.min(Math.max(until - now, 0), DAY),
      urgency: delivery.topic === 'turn' || delivery.topic === 'start' ? 'high' : 'normal',
      topic: createHash('sha256').update(tag).digest('hex').slice(0, 32),
    },
  );
  const response = await request(poster, channel.url, {
    headers: details.headers,
    body: new Uint8Array(details.body),
  });
  const failure = readFailure(response);
  if (response.status === 404 || response.status === 410) return [{ is: 'dead' }];
  return [response.ok ? { is: 'sent' } : failure];
};

/**
 * Groups notifications into HTTP requests. Farcaster ones with the same URL and text share a request, and each Web
 * Push has its own.
 */
export function bundle(letters: Letter[]): Letter[][] {
  const bundles: Letter[][] = [];
  const open = new Map<string, Letter[]>();
  for (const letter of letters) {
    const { channel, news, wording } = letter;
    const name = channel.token ? JSON.stringify([channel.url, news.key, wording]) : channel.id;
    if ((open.get(name)?.length ?? MOST_TOKENS) === MOST_TOKENS) {
      open.set(name, []);
      bundles.push(open.get(name)!);
    }
    open.get(name)!.push(letter);
  }
  return bundles;
}

/** Sends one group from `bundle`, and returns the outcome of each notification in it. It never throws. */
export const post: Post = async (poster, letters, now) => {
  const { url, token } = letters[0]!.channel;
  // The allow list may have changed since the channel was added.
  if (!poster.settings.mayNotify(url)) return letters.map(() => ({ is: 'refused' }));
  return (token ? postToFarcaster : postToBrowser)(poster, letters, now).catch((err) => {
    poster.log.warn({ err, host: new URL(url).host }, 'A notification had no answer');
    // The request may have arrived although it got no response. Only Farcaster drops duplicates, so a Web Push is
    // retried only if it certainly was not sent.
    return letters.map(() => ({
      is: token || UNSENT.includes(err.cause?.code) ? 'later' : 'sent',
    }));
  });
};
