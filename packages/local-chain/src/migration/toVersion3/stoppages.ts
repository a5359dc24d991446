import { parseAbi, type Address } from 'viem';
import type { State } from '../../state.ts';
import { readEvents } from '../logs.ts';
import { itemSlot, storageOf } from '../storage.ts';
import { delistingsAt, PAUSES } from './layout.ts';

const EVENTS = parseAbi([
  'event Paused(address account)',
  'event Unpaused(address account)',
  'event TokenAllowed(address indexed token, bool isAllowed)',
]);

/** Fills in when each pause and each delisting began and ended. */
export function recordStoppages(state: State, proxy: Address): void {
  const storage = storageOf(state, proxy);

  /**
   * Mirrors `Timeline.set`: a flag is stored as the list of times at which it changed,
   * and is set if the length is odd.
   */
  function setFlag(slot: bigint, isSet: boolean, time: bigint): void {
    const length = storage.read({ slot });
    if (isSet === (length % 2n === 1n)) return;
    storage.write({ slot: itemSlot(slot, length) }, time);
    storage.write({ slot }, length + 1n);
  }

  for (const { eventName, args, time } of readEvents(state, proxy, EVENTS)) {
    if (eventName === 'TokenAllowed') setFlag(delistingsAt(args.token), !args.isAllowed, time);
    else setFlag(PAUSES, eventName === 'Paused', time);
  }
}
