import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import type { ChainEvent } from '../../db/schema/indexer.ts';
import type { Topic } from '../../db/schema/notifications.ts';

/** Something that a player may need to hear of. */
export interface Lead {
  topic: Topic;
  player: Address;
  /** What its topic needs to look it up, such as a duel's id. */
  about: string;
}

export interface News {
  /** The same news always has the same key, and a channel gets each key once. */
  key: string;
  title: string;
  body: string;
  /** The screen that it opens. */
  path: string;
  /** The chain's time from which it is of no use. */
  until: number;
}

/** What has been indexed since the last search. Its times are the chain's. */
export interface Span {
  events: Pick<ChainEvent, 'id' | 'name' | 'subject'>[];
  since: number;
  now: number;
  /** When the last search was made, by this server's clock, in milliseconds. */
  searchedAt: number;
}

/** Words a lead as things stand now. It gives nothing if the lead is not true, or no longer. */
export type Teller = (db: Db, lead: Lead, now: number) => Promise<News | undefined>;

/** With the longest sentence around it, this keeps a body within Farcaster's 128. */
const NAME_UNITS = 48;

/** The ids of the things of one sort that these events changed. */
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

/** Someone's own words, on one line, and unable to turn the sentence around them right to left. */
export function tidy(name: string): string {
  const plain = name.replace(/\p{Bidi_Control}/gu, '').replace(/[\s\p{Cc}]+/gu, ' ');
  const short = clip(plain.trim(), NAME_UNITS);
  return /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(short)
    ? `\u2068${short}\u2069`
    : short;
}
