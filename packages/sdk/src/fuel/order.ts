import { zeroAddress, type Address } from 'viem';

/** A purchase of CELO, as `quoteFuel` gives it. */
export interface FuelOrder {
  /** Exactly what is paid, in the contest's token. */
  payment: bigint;
  /** The order fails if it would give less than this, in wei. */
  leastFuel: bigint;
  /** Who gets `repayment`, in wei, for relaying the order and for its later work. */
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
