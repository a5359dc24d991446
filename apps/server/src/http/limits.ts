// Holds each IP address to the limits that `@blokaz/api` states. Each instance counts by itself, in memory.
import { ALLOWANCES, USUAL_PER_MINUTE, type Limits } from '@blokaz/api';
import { DAY } from '@blokaz/look';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { now } from '../services.ts';
import type { Settings } from '../settings.ts';
import { refusal } from './refusal.ts';

/** In this many seconds, an address may use as much of all routes together as it may of one in a minute. */
const TOGETHER_SECONDS = 10;

/** Charges an address for bytes that a request is about to store, or gives them back if negative. It throws if they do not fit. */
export type Store = (bytes: number) => Promise<void>;

export interface Limiter {
  /** Counts a request, and throws if it is one too many. */
  admit(network: string): Promise<void>;
  storeFor(network: string): Store;
}

const until = ({ msBeforeNext }: RateLimiterRes): number => now() + Math.ceil(msBeforeNext / 1000);

/** Makes the function that gives each route its limiter. */
export function createLimiters({ rateLimit }: Settings): (limits: Limits) => Limiter {
  const scale = Math.max(1, rateLimit / USUAL_PER_MINUTE);
  const together = new RateLimiterMemory({
    points: scale * USUAL_PER_MINUTE,
    duration: TOGETHER_SECONDS,
  });
  const allowances = new Map(
    Object.entries(ALLOWANCES).map(([name, bytes]) => [
      name,
      new RateLimiterMemory({ points: scale * bytes, duration: DAY }),
    ]),
  );

  return ({ perMinute, stores, isUrgent }) => {
    const points =
      typeof perMinute === 'number' ? Math.floor(scale * perMinute) : perMinute(rateLimit);
    const own = new RateLimiterMemory({ points, duration: 60 });
    // A route that takes few requests is a dear one, so each of them counts for more.
    const weight =
      USUAL_PER_MINUTE / (typeof perMinute === 'number' ? perMinute : perMinute(USUAL_PER_MINUTE));
    const allowance = typeof stores === 'string' ? undefined : allowances.get(stores.from);
    return {
      async admit(network) {
        await own.consume(network).catch((used: RateLimiterRes) => {
          throw refusal('rate-limit', { count: points }).lastingUntil(until(used));
        });
        if (isUrgent) return;
        await together.consume(network, weight).catch((used: RateLimiterRes) => {
          throw refusal('rate-limit.all').lastingUntil(until(used));
        });
      },
      storeFor: (network) => async (bytes) => {
        if (!allowance) throw new Error('This route’s limits name no allowance.');
        if (bytes <= 0) return void (await allowance.reward(network, -bytes));
        await allowance.consume(network, bytes).catch(async (used: RateLimiterRes) => {
          await allowance.reward(network, bytes);
          throw refusal('quota.storage').lastingUntil(until(used));
        });
      },
    };
  };
}
