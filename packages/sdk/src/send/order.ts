import type { Address, Hash, Hex } from 'viem';
import type { ServerRefusal } from '../errors.ts';

/** A call that a player has signed, and that anyone can send to the forwarder. */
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

/** A transaction or signed call that has been passed to a wallet, a node or a relay, and may still land. */
export interface InFlight {
  /** Indexes into the action's steps: several for a batch. */
  steps: number[];
  /**
   * Exact for a key's transaction and for a signed call. A wallet picks its own nonce, so for a wallet this starts
   * as a guess: the account's next nonce when the wallet was asked.
   */
  nonce: number;
  /** There may be several, because a key signs again each time that it raises the fee. */
  hashes: Hash[];
  fees?: { maxFeePerGas: bigint; maxPriorityFeePerGas: bigint };
  signed?: SignedCall;
  /** When it was sent, in milliseconds by this device's clock. */
  at: number;
  /** The wallet reported an error. A wallet may do that even though it sent the transaction. */
  hasErred?: boolean;
}

/** An action with its arguments. It is saved before anything is sent, and kept until its outcome is known. */
export interface Order {
  /** The order's key in the outbox. Only one order at a time can have a given topic. */
  topic: string;
  label?: string;
  from: Address;
  by: 'wallet' | 'key' | 'relay';
  action: string;
  args: unknown;
  canHappenTwice: boolean;
  flight: InFlight;
  /** The wallet was asked a second time, and might still send the earlier request too. */
  hasLooseEnd?: boolean;
}

/** Stores orders by topic. An order contains bigints, and may contain a game's secret seed. */
export interface Outbox {
  get(topic: string): Order | undefined;
  set(topic: string, order: Order): unknown;
  delete(topic: string): unknown;
}

export interface Progress {
  /**
   * - `asking`: the wallet has the request.
   * - `unsure`: there is no sign that the request was sent, though it still may be. Offer to ask again.
   * - `refused`: the sponsor will not send the signed call for the moment. The call is retried until it expires,
   *   and meanwhile anyone can send it with `forwardCall`.
   */
  stage: 'preparing' | 'asking' | 'sent' | 'unsure' | 'refused';
  refusal?: ServerRefusal;
  /** Which transaction this is, from 1, and how many are needed in all. A batch counts as one. */
  part?: [number, number];
  hash?: Hash;
  /** How the wallet says that a batch has ended. It may be wrong either way. */
  batchEnding?: 'success' | 'failure';
  /** With the stage `sent`: the transaction has been pending for a long time. */
  isSlow?: boolean;
}

export interface SendOptions {
  /** Called with each transaction's hash as soon as it has been sent. */
  onSent?(hash: Hash): void;
  onProgress?(progress: Progress): void;
  /**
   * If given, the wallet only signs the call, and this function gets it to the forwarder, as `relayToSponsor` and
   * `forwardCall` do. It must be safe to call again with the same call. If it throws, the order stays saved until
   * the signature expires, and repeating the action passes it the same signed call.
   */
  relay?(signed: SignedCall): Promise<unknown>;
  /**
   * Identifies the order: calls with the same topic share one order. By default the topic is made from the
   * account, the action and its arguments.
   */
  topic?: string;
  /** A description to show for the order, saved with it. */
  label?: string;
  /** If given, the order is followed until this aborts. Without it, a transaction gets 90 blocks to land. */
  signal?: AbortSignal;
}

export interface Sent {
  /** Missing if the action was already done, or if the wallet does not say which transaction did it. */
  hash?: Hash;
}
