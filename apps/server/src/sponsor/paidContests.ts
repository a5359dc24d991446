import { getDuel, getTournament, type Blokaz } from '@blokaz/sdk';
import type { ListedCall } from './allowList.ts';

async function priceOf(
  blokaz: Blokaz,
  call: ListedCall['calls'][number],
): Promise<bigint | undefined> {
  switch (call.functionName) {
    case 'createTournament':
      return call.args[0].entryFee;
    case 'joinTournament':
    case 'repeatTournament':
    case 'sponsorTournament':
      return (await getTournament(blokaz, call.args[0]))?.terms.entryFee;
    case 'createDuel':
      return call.args[1];
    case 'joinDuel':
      return (await getDuel(blokaz, call.args[0]))?.stake;
    default:
      return 0n;
  }
}

/**
 * Whether a call opens, enters or adds to a contest that has an entry fee or a stake. One that cannot be read counts as paid.
 * Playing on, leaving, refunds and claims never count.
 */
export async function entersPaidContest(blokaz: Blokaz, { calls }: ListedCall): Promise<boolean> {
  return (await Promise.all(calls.map((call) => priceOf(blokaz, call)))).some(
    (price) => price !== 0n,
  );
}
