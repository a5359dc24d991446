import type { Address, Hash, Hex } from 'viem';
import type { ServerRefusal } from '../errors.ts';

/** A call that its player has signed, and that anyone can bring to the forwarder. */
export interface SignedCall {
  from: Address;
  to: Address;
  value: bigint;
  gas: bigint;
  nonce: bigint;
  /** Unix seconds. */
  deadline: number;
  data: Hex;
  signature: Hex;
}

/** What went to a wallet, a node or a relay, and may yet land. */
export interface InFlight {
  /** Indexes into the action's steps: several for a batch. */
  steps: number[];
  /** A key's is exact, and so is a signed call's. A wallet picks its own, and this is the one that was next when it was asked. */
  nonce: number;
  /** A key signs again to raise its fee, so it may have several. */
  hashes: Hash[];
  fees?: { maxFeePerGas: bigint; maxPriorityFeePerGas: bigint };
  signed?: SignedCall;
  /** By this device's clock, in milliseconds. */
  at: number;
  /** The wallet reported an error, which it may do even after sending. */
  hasErred?: boolean;
}

/** What an account asked for. It is saved before anything is sent, and kept until its end is known. */
export interface Order {
  /** There is one order at a time on a topic. */
  topic: string;
  label?: string;
  from: Address;
  by: 'wallet' | 'key' | 'relay';
  action: string;
  args: unknown;
  canHappenTwice: boolean;
  flight: InFlight;
  /** The wallet was asked again, and might still send what it was asked before. */
  hasLooseEnd?: boolean;
}

/** Keeps orders by their topic. They hold bigints, and may hold a game's secret. */
export interface Outbox {
  get(topic: string): Order | undefined;
  set(topic: string, order: Order): unknown;
  delete(topic: string): unknown;
}

export interface Progress {
  /**
   * `asking`: the wallet has the request. `unsure`: nothing shows that it was sent, though it still
   * may be, and it is time to offer asking again. `refused`: the sponsor will not send a signed call
   * for now. It is asked again until the call expires, and meanwhile anyone can `forwardCall` it.
   */
  stage: 'preparing' | 'asking' | 'sent' | 'unsure' | 'refused';
  refusal?: ServerRefusal;
  /** Which of the transactions that are due this is, from 1, and of how many. A batch is one. */
  part?: [number, number];
  hash?: Hash;
  /** It was `sent`, and has waited long for a block. */
  isSlow?: boolean;
}

export interface SendOptions {
  /** Told of each transaction as soon as it has been sent. */
  onSent?(hash: Hash): void;
  onProgress?(progress: Progress): void;
  /**
   * Makes the wallet sign the call and not send it. This gets it to the forwarder, as `relayToSponsor`
   * and `forwardCall` do, and must be safe to repeat. If it throws, the order stays until the
   * signature expires, and the next call hands it over again.
   */
  relay?(signed: SignedCall): Promise<unknown>;
  /** Names what is wanted. By default, the same action with the same arguments is the same want. */
  topic?: string;
  /** Words for it, saved with the order. */
  label?: string;
  /** Follows the order until this aborts. Without it, a transaction gets 90 blocks to land. */
  signal?: AbortSignal;
}

export interface Sent {
  /** Missing if it had been done already, or if the wallet does not say which transaction did it. */
  hash?: Hash;
}
