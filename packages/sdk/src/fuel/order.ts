import { zeroAddress, type Address } from 'viem';

/** A purchase of CELO, as `quoteFuel` gives it. */
export interface FuelOrder {
  /** Exactly what is paid, in the contest's token. */
  payment: bigint;
  /** The purchase fails if it would give less CELO than this, in wei. */
  leastFuel: bigint;
  /** The account that gets `repayment`, in wei, for relaying the purchase and for its later work on the contest. */
  sponsor: Address;
  repayment: bigint;
}

/** An organiser's purchase, as `quotePrepayment` gives it. */
export interface Prepayment {
  order: FuelOrder;
  sealer: Address;
}

export const NO_ORDER: FuelOrder = {
  payment: 0n,
  leastFuel: 0n,
  sponsor: zeroAddress,
  repayment: 0n,
};
export const NO_PREPAYMENT: Prepayment = { order: NO_ORDER, sealer: zeroAddress };
