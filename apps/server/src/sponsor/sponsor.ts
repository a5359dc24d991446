import type { SignedCall } from '@blokaz/sdk';
import { zeroAddress, type Address, type Hash } from 'viem';
import { Refusal } from '../refusal.ts';
import { accept } from './accept.ts';
import { readBooks } from './books.ts';
import type { Caller, Context } from './context.ts';
import { startCourier } from './courier.ts';
import { headReader } from './head.ts';
import { wrapCall, wrapDuty, wrapLink, type Duty, type Link, type Parcel } from './parcel.ts';
import { prune } from './prune.ts';
import { releaseReserves } from './reserves.ts';
import { judge, quoteTerms, reserveSeat, type Question, type Terms } from './terms.ts';

/** Money is in wei. */
interface Standing extends Pick<Terms, 'refusal'> {
  address: Address;
  balance: bigint;
  budget: bigint;
  spentToday: bigint;
  /** The most that the requests on their way can cost. */
  held: bigint;
  reserved: bigint;
}

export interface Sponsor {
  relay(
    signed: { call: SignedCall } | { link: Link },
    caller: Caller,
  ): Promise<{ hash: Hash; state: 'open' | 'done' }>;
  /** Sends a keeper's call, unless it is on its way. */
  keep(duty: Duty): Promise<void>;
  quote(question: Question, caller: Caller): Promise<Terms>;
  reserve(question: Question, caller: Caller): Promise<Terms>;
  /** With the refusal that a new guest would get, if any. */
  readStanding(): Promise<Standing>;
  releaseReserves(): Promise<void>;
  prune(): Promise<void>;
  stop(): Promise<void>;
}

export function startSponsor(parts: Omit<Context, 'readHead'>): Sponsor {
  const { chain, account, limits, log } = parts;
  const context = { ...parts, readHead: headReader(chain.client, account.address) };
  const courier = startCourier(context);

  async function carry(parcel: Parcel, caller: Caller): ReturnType<Sponsor['relay']> {
    const { relay, isNew } = await accept(context, parcel, caller);
    const { id, player, nonce, reserveId, state, hashes } = relay;
    if (isNew) {
      log.info({ id, player, nonce, reserveId }, 'Accepted a request');
      await courier.take(relay);
    }
    if (state === 'reverted')
      throw new Refusal('reverted', 'This was sent, and failed. It had no effect.');
    if (state === 'lapsed') throw new Refusal('expired', 'This request has expired.');
    return { hash: hashes.at(-1)!, state };
  }

  return {
    async relay(signed, caller) {
      const parcel =
        'call' in signed
          ? await wrapCall(chain, signed.call)
          : wrapLink(chain, signed.link, account.address);
      return carry(parcel, caller);
    },
    async keep(duty) {
      const { now } = await context.readHead();
      const parcel = await wrapDuty(chain, duty, { sponsor: account.address, now });
      await carry(parcel, {
        origin: `keeper:${duty.urgency}`,
        isSignedIn: false,
      });
    },
    quote: (question, caller) => quoteTerms(context, question, caller),
    reserve: (question, caller) => reserveSeat(context, question, caller),
    async readStanding() {
      const head = await context.readHead();
      const newcomer = { player: zeroAddress, origin: '', isSignedIn: false };
      const books = await readBooks(context, head.day, newcomer, newcomer);
      return {
        ...{ address: account.address, balance: head.balance, budget: limits.budget },
        ...{ spentToday: books.spent, held: books.held, reserved: books.reserved * head.price },
        refusal: judge(context, { books, head }, newcomer).refusal,
      };
    },
    releaseReserves: () => releaseReserves(context),
    prune: () => prune(context),
    stop: courier.stop,
  };
}
