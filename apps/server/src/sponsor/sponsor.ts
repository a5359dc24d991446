import type { Relayers, SignedCall } from '@blokaz/sdk';
import pLimit from 'p-limit';
import { zeroAddress, type Address, type LocalAccount } from 'viem';
import type { Charge, Share } from '../db/schema/sponsor.ts';
import { refusal, type Refusal } from '../http/refusal.ts';
import { chargeAlone } from './charges.ts';
import type { Caller, SponsorContext } from './context.ts';
import type { Head } from './head.ts';
import { prune } from './prune.ts';
import type { Purpose } from './purpose.ts';
import { canTankPay } from './repayment.ts';
import { wrapCall, wrapLink, type KeeperCall, type Link } from './request.ts';
import { startSendingKey, type SendingKey } from './sendingKey.ts';
import { readSpending, total } from './spending.ts';
import { findRefusal, quoteTerms, type Question, type Terms } from './terms.ts';
import { TRANSFER_GAS } from './transaction.ts';

/** Money is in wei. */
interface SponsorStatus extends Pick<Terms, 'refusal'> {
  address: Address;
  balance: bigint;
  budget: bigint;
  /** Today's fees, less what was repaid. */
  spentToday: bigint;
  /** The worst-case cost of the pending requests. */
  held: bigint;
  sealer: { address: Address; balance: bigint };
}

export interface Sponsor {
  relayers: Relayers;
  relay(
    signed: { call: SignedCall } | { link: Link },
    caller: Caller,
  ): ReturnType<SendingKey['carry']>;
  keep: SendingKey['keep'];
  /** Like `keep`, but sent from the sealer's key. */
  seal: SendingKey['keep'];
  /** The refusal that a batch of Arena turns paid from this share would get now, if any. */
  whyNotSeal(share: Share): Promise<Refusal | undefined>;
  /** Sends CELO to the sealer's key, if its balance is low. */
  fundSealer(): Promise<void>;
  /** Charges an Arena seat unless it is already charged, and returns the share that pays for it. */
  chargeSeat(purpose: Purpose, caller: Caller): Promise<Charge['share']>;
  canTankPay(id: bigint, gas: bigint): Promise<boolean>;
  readPrice(): Promise<bigint>;
  quote(question: Question, caller: Caller): Promise<Terms>;
  /** Includes the refusal that a new guest would get now, if any. */
  readStatus(): Promise<SponsorStatus>;
  prune(): Promise<void>;
  stop(): Promise<void>;
}

type Parts = Omit<SponsorContext, 'readHead' | 'relayers'> & { sealer: LocalAccount };

const NOBODY = { player: zeroAddress, origin: '', isSignedIn: false };
/** Only a few players' requests are handled at once, so that a crowd leaves the database free for an Arena's turns. */
const REQUESTS = { atOnce: 6, waiting: 1000 };

export function startSponsor({ sealer: sealerAccount, ...parts }: Parts): Sponsor {
  const { chain, account, limits } = parts;
  const relayers = { sponsor: account.address, sealer: sealerAccount.address };
  const main = startSendingKey({ ...parts, relayers });
  const sealer = startSendingKey({ ...parts, relayers, account: sealerAccount });
  const { context } = main;
  const inTurn = pLimit(REQUESTS.atOnce);
  const readHeads = (): Promise<[Head, Head]> =>
    Promise.all([context.readHead(), sealer.context.readHead()]);

  /**
   * Plans a top-up of the sealer once it is below half of its target. The target is a quarter of the day's budget, or
   * of the two keys' combined balance if that is less.
   */
  async function planFunding(): Promise<KeeperCall | undefined> {
    const [own, { balance, count }] = await readHeads();
    const both = own.balance + balance;
    const full = (both < limits.budget ? both : limits.budget) / 4n;
    if (balance * 2n >= full) return undefined;
    const transfer = { to: relayers.sealer, data: '0x', value: full - balance } as const;
    return { ...transfer, gas: TRANSFER_GAS, step: count, share: 'upkeep' };
  }

  return {
    relayers,
    async relay(signed, caller) {
      if (inTurn.pendingCount >= REQUESTS.waiting) throw refusal('busy.sponsor');
      return inTurn(async () => {
        const request =
          'call' in signed
            ? await wrapCall(chain, signed.call)
            : wrapLink(chain, signed.link, account.address);
        return main.carry(request, caller);
      });
    },
    keep: main.keep,
    seal: sealer.keep,
    async whyNotSeal(share) {
      const head = await sealer.context.readHead();
      const ask = { ...NOBODY, share, isKeepers: true };
      const spending = await readSpending(sealer.context, head.day, ask, ask);
      return findRefusal(sealer.context, { spending, head }, ask);
    },
    async fundSealer() {
      const keeperCall = await planFunding();
      if (keeperCall) await main.keep(keeperCall);
    },
    chargeSeat: (purpose, caller) => chargeAlone(context, purpose, caller),
    canTankPay: async (id, gas) => canTankPay(context, await context.readHead(), { id }, gas),
    readPrice: async () => (await context.readHead()).price,
    quote: (question, caller) => quoteTerms(context, question, caller),
    async readStatus() {
      const [head, { balance }] = await readHeads();
      const newcomer = { ...NOBODY, share: 'free' } as const;
      const spending = await readSpending(context, head.day, newcomer, newcomer);
      return {
        address: account.address,
        balance: head.balance,
        budget: limits.budget,
        spentToday: total(spending.spent),
        held: total(spending.held),
        sealer: { address: relayers.sealer, balance },
        refusal: findRefusal(context, { spending, head }, newcomer),
      };
    },
    prune: () => prune(context),
    stop: async () => void (await Promise.all([main.stop(), sealer.stop()])),
  };
}
