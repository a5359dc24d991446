import { parseAbi, parseAbiItem, type Address } from 'viem';
import type { State } from '../../state.ts';
import { encodeLog, readEvents, replaceLogs, type Replacements } from '../logs.ts';

const OLD_EVENTS = parseAbi([
  'event Claimed(address indexed token, address indexed account, uint256 amount)',
  'event ClaimRedirected(address indexed token, address indexed account, address indexed to)',
]);
const CLAIMED = parseAbiItem(
  'event Claimed(address indexed token, address indexed account, address indexed to, uint256 amount)',
);

/**
 * In version 3, `Claimed` says who was paid. In older logs, a `ClaimRedirected` follows
 * it if that was not the account.
 */
export function foldClaimLogs(state: State, proxy: Address): void {
  const events = readEvents(state, proxy, OLD_EVENTS);
  const replacements: Replacements = new Map();
  for (const [index, { eventName, args, log }] of events.entries()) {
    if (eventName === 'Claimed') {
      const next = events[index + 1];
      const to = next?.eventName === 'ClaimRedirected' ? next.args.to : args.account;
      replacements.set(log, [encodeLog(CLAIMED, { ...args, to })]);
    } else {
      replacements.set(log, []);
    }
  }
  replaceLogs(state, replacements);
}
