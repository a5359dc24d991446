import { isRightToLeft } from '@blokaz/words';
import type { Speaker } from '@blokaz/words/node';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import type { ChainEvent } from '../../db/schema/indexer.ts';
import type { Topic } from '../../db/schema/notifications.ts';

/** A possible notification for a player. Its topic's `Teller` checks whether it is true, and writes its text. */
export interface Lead {
  topic: Topic;
  player: Address;
  /** The id of what it is about, such as a duel's. Its form depends on the topic. */
  about: string;
}

export interface Wording {
  title: string;
  body: string;
}

export interface News {
  /** Identifies the notification, so that a channel gets it only once. */
  key: string;
  word(speaker: Speaker): Wording;
  /** The screen that it opens. */
  path: string;
  /** When the notification expires, by the chain's clock. */
  until: number;
}

/** What has been indexed since the last search. Its times are the chain's. */
export interface Span {
  /** The range of event ids that it covers, without `to`. */
  from: bigint;
  to: bigint;
  events: Pick<ChainEvent, 'id' | 'name' | 'subject'>[];
  since: number;
  now: number;
  /** When the last search was made, by this server's clock, in milliseconds. */
  searchedAt: number;
}

/** Writes a lead's notification from the current state. Returns undefined if the lead is not true, or no longer is. */
export type Teller = (db: Db, lead: Lead, now: number) => Promise<News | undefined>;

/** Farcaster's limits, in UTF-16 units. */
export const LONGEST = { title: 32, body: 128 };
/** The longest name, and the shortest to which one is cut for its sentence to fit. */
const NAME_UNITS = { most: 48, least: 12 };

/** The ids of the duels, or of the games, that these events changed. */
export function idsIn(events: Span['events'], sort: 'duel' | 'game'): bigint[] {
  const ids = events.map(({ subject }) => subject.split(':')).filter(([is]) => is === sort);
  return [...new Set(ids.map(([, id]) => BigInt(id!)))];
}

/** Shortens to this many UTF-16 units, which is what Farcaster counts, and splits no character. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const cut = new Intl.Segmenter().segment(text).containing(most - 1)!.index;
  return `${text.slice(0, cut)}…`;
}

/**
 * Makes a user's text safe to put in a sentence: short, on one line, and unable to change the direction of the text
 * around it.
 */
export function tidy(name: string, most = NAME_UNITS.most, isInRightToLeft = false): string {
  const plain = name.replace(/\p{Bidi_Control}/gu, '').replace(/[\s\p{Cc}]+/gu, ' ');
  const short = clip(plain.trim(), most);
  return isInRightToLeft ||
    /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(short)
    ? `\u2068${short}\u2069`
    : short;
}

/** Writes a body around a user's text. If it is too long for Farcaster, the name gives way before the news does. */
export function withName(
  { language }: Speaker,
  name: string,
  write: (name: string) => string,
): string {
  for (let most = NAME_UNITS.most; ; most--) {
    const body = write(tidy(name, most, isRightToLeft(language)));
    if (body.length <= LONGEST.body || most === NAME_UNITS.least) return body;
  }
}
