// The server's index answers quickly and knows more, but it can be missing or behind. The chain is always right.
import type { AnswerOf, InputOf, Route } from '@blokaz/api';
import type { Blokaz, Page } from '../blokaz.ts';
import { lastWriteOf } from '../lastWrite.ts';
import { callServer } from './callServer.ts';

interface Freshness {
  block: bigint;
  isLive: boolean;
}

async function isUpToDate(blokaz: Blokaz, { block, isLive }: Freshness): Promise<boolean> {
  return isLive && block >= (await lastWriteOf(blokaz));
}

interface Sources<Of extends Route, Result> {
  route: Of;
  input: InputOf<Of>;
  /**
   * Whether the index's answer can be used. By default the index must be keeping up with the chain, and must
   * include this client's last write.
   */
  trust?(answer: AnswerOf<Of>): boolean | Promise<boolean>;
  fromIndex(answer: AnswerOf<Of>): NoInfer<Result> | Promise<NoInfer<Result>>;
  fromChain(): Promise<Result>;
}

/** Reads from the server's index if its answer can be trusted, and otherwise from the chain. */
export async function readIndexOrChain<Of extends Route, Result>(
  blokaz: Blokaz,
  { route, input, trust, fromIndex, fromChain }: Sources<Of, Result>,
): Promise<Result> {
  const answer = await callServer(blokaz, route, input).catch(() => undefined);
  if (!answer) return fromChain();
  const isTrusted = await (trust
    ? trust(answer)
    : isUpToDate(blokaz, answer as unknown as Freshness));
  return isTrusted ? fromIndex(answer) : fromChain();
}

/**
 * Like `readIndexOrChain`, for a page of a list. The index and the chain have incompatible cursors, so the index's
 * cursors are negated to tell them apart, and later pages come from the same source as the first.
 */
export async function listIndexOrChain<Of extends Route, Item>(
  blokaz: Blokaz,
  cursor: bigint,
  sources: { route: Of; input: InputOf<Of>; fromChain(cursor: bigint): Promise<Page<Item>> },
): Promise<Page<Item>> {
  const { route, input } = sources;
  const fromChain = (): Promise<Page<Item>> => sources.fromChain(cursor);
  function fromIndex(answer: unknown): Page<Item> {
    const page = answer as Page<Item>;
    return { ...page, next: -page.next };
  }
  if (cursor > 0n) return fromChain();
  if (cursor === 0n) return readIndexOrChain(blokaz, { route, input, fromIndex, fromChain });
  return fromIndex(await callServer(blokaz, route, { ...(input as object), cursor: -cursor }));
}
