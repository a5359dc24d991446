// Decodes a call that is queued in the timelock, whether or not this console queued it.
import {
  fuelAbi,
  gameAbi,
  timelockAbi,
  type Blokaz,
  type Change,
  type LedgerName,
} from '@blokaz/sdk';
import { decodeFunctionData, isAddressEqual, stringify } from 'viem';
import type { Call } from '../useProposals.ts';

const ABI = [...gameAbi, ...timelockAbi, ...fuelAbi];

function decode({ data }: Call): ReturnType<typeof decodeFunctionData<typeof ABI>> | undefined {
  try {
    return decodeFunctionData({ abi: ABI, data });
  } catch {
    return undefined;
  }
}

const ledgerAt = ({ addresses }: Blokaz, { to }: Call): LedgerName | undefined =>
  (['BlokzGame', 'BlokzDuel'] as const).find((name) => isAddressEqual(addresses[name], to));

/** Shows a call exactly as it will be made, so that it can be checked. */
export function describeCall(blokaz: Blokaz, call: Call): string {
  const { functionName, args = [] } = decode(call) ?? {};
  const target = ledgerAt(blokaz, call) ?? call.to;
  return functionName
    ? `${target}.${functionName}(${args.map((arg) => (typeof arg === 'object' ? stringify(arg) : arg)).join(', ')})`
    : `${target}: ${call.data}`;
}

/** Decodes a call into a `Change`, if it is one that the console can queue. */
export function toChange(blokaz: Blokaz, call: Call): Change | undefined {
  const ledger = ledgerAt(blokaz, call);
  const found = decode(call);
  if (found?.functionName === 'withdraw') {
    const [token, to, amount] = found.args;
    return { name: 'withdrawTakings', fuel: call.to, token, to, amount };
  }
  if (!ledger || !found) return undefined;
  const { functionName: name, args } = found;
  if (name === 'pause' || name === 'unpause') return { name, ledger };
  if (name === 'setTokenAllowed') return { name, ledger, token: args[0], isAllowed: args[1] };
  if (name === 'withdrawProtocolRevenue')
    return { name: 'withdrawRevenue', ledger, token: args[0], to: args[1] };
  if (name === 'sponsorFromWeeklyPool') return { name, tournamentId: args[0], amount: args[1] };
  if (name === 'strikeEntry') return { name, gameId: args[0], reason: args[1] };
  if (name === 'banPlayer') return { name, player: args[0], reason: args[1] };
  if (name === 'unbanPlayer') return { name, player: args[0] };
}
