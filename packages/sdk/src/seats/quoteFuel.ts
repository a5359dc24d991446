import { zeroAddress, type Address } from 'viem';
import { getGasPrice, readContract } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { fuelContract } from '../fuel/getFuel.ts';
import type { FuelOrder, Prepayment } from '../fuel/order.ts';
import type { Relayers } from '../server/sponsorTerms.ts';
import { describeToken } from '../tokens/getTokens.ts';
import type { Terms } from '../tournaments/tournament.ts';
import { sponsoredGasOf, type FuelNeed } from './gas.ts';

/** Enough fuel is bought to last a whole contest even if the gas price rises by this factor. */
export const FUEL_MARGIN = 2n;
/**
 * The gas for relaying the call that buys the fuel: a call for a seat, or one that creates a
 * tournament with its prize table.
 */
const RELAY_GAS = { seat: 850_000n, tournament: 1_500_000n };
/**
 * How far the exchange rate may move between the quote and the purchase. If it moves
 * less, the surplus buys extra fuel.
 */
const SLIPPAGE_PERCENT = 2n;

interface Wanted {
  token: Address;
  gas: bigint;
  sponsor: Address;
  sponsorGas: bigint;
}

async function quote(blokaz: Blokaz, wanted: Wanted, isSeat: boolean): Promise<FuelOrder> {
  const { token, gas, sponsor, sponsorGas } = wanted;
  const { client } = blokaz;
  const [contract, price, { decimals }] = await Promise.all([
    fuelContract(blokaz),
    getGasPrice(client),
    describeToken(blokaz, token),
  ]);
  const leastFuel = gas * price * FUEL_MARGIN;
  const repayment = sponsorGas * price;
  const [perCelo, available, caps] = await Promise.all([
    readContract(client, { ...contract, functionName: 'priceOf', args: [token, 10n ** 36n] }),
    readContract(client, { ...contract, functionName: 'available' }),
    readContract(client, { ...contract, functionName: 'caps' }),
  ]).catch((cause) => Promise.reject(explainError(cause)));

  const cost = ((leastFuel + repayment) * perCelo * (100n + SLIPPAGE_PERCENT)) / 10n ** 38n;
  const cent = 10n ** BigInt(Math.max(decimals - 2, 0));
  const payment = (cost / cent + 1n) * cent;
  const bought = (payment * 10n ** 36n) / perCelo;
  if (bought > available) throw new BlokazError(problem('OutOfFuel'));
  if (isSeat && bought - repayment > caps.seat) throw new BlokazError(problem('SeatCapReached'));
  return { payment, leastFuel, sponsor, repayment };
}

/**
 * Quotes the fuel for a play key, rounded up to a cent. Pass the result as the key's `fuel`. It throws `NoRate`,
 * `OutOfFuel` or `SeatCapReached` if that much cannot be bought.
 *
 * @param need If it names the server's `sponsor`, the quote also repays the sponsor for the seat's `upkeepGas`
 *   and, with `isRelayed`, for relaying the purchase.
 */
export function quoteFuel(
  blokaz: Blokaz,
  need: FuelNeed & { sponsor?: Address; isRelayed?: boolean },
): Promise<FuelOrder> {
  const { sponsor, upkeepGas, isRelayed } = need;
  const sponsorGas = sponsor ? upkeepGas + (isRelayed ? RELAY_GAS.seat : 0n) : 0n;
  return quote(blokaz, { ...need, sponsor: sponsor ?? zeroAddress, sponsorGas }, true);
}

/** What it costs now to prepay a free tournament's network fees, for every seat and attempt. */
export async function quotePrepayment(
  blokaz: Blokaz,
  { terms, relayers, isRelayed }: { terms: Terms; relayers: Relayers; isRelayed?: boolean },
): Promise<Prepayment> {
  const { entries, play } = sponsoredGasOf(terms);
  const wanted = {
    token: terms.token,
    gas: entries + play,
    sponsor: relayers.sponsor,
    sponsorGas: isRelayed ? RELAY_GAS.tournament : 0n,
  };
  return { order: await quote(blokaz, wanted, false), sealer: relayers.sealer };
}
