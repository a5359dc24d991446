import { seedHash } from '@blokaz/engine';
import { pad, zeroHash, type Address, type Hex } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';

/** The seed of a commitment is the address of the key that signs its games. */
export const seedOfKey = (key: Address): Hex => pad(key).toLowerCase() as Hex;

/** The salt of a player's commitment to a key, or `null` if they have made none. */
export async function getSalt(
  blokaz: Blokaz,
  { player, key }: { player: Address; key: Address },
): Promise<Hex | null> {
  const salt = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'saltOf',
    args: [player, seedHash(seedOfKey(key), player)],
  });
  return salt === zeroHash ? null : salt;
}

async function find(
  blokaz: Blokaz,
  player: Address,
  { key }: { key: Address },
): Promise<{ salt: Hex } | null> {
  const salt = await getSalt(blokaz, { player, key });
  return salt && { salt };
}

export const committing: Action<{ key: Address }, { salt: Hex }> = {
  name: 'commitSeed',
  find,
  plan(blokaz, from, args) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await find(chain, from, args));
    return [
      call(gameContract(blokaz), 'commitSeed', [seedHash(seedOfKey(args.key), from)], isDone),
    ];
  },
};

/**
 * Commits the player to a new key's address. With the salt, the engine's `classicDealSeed` then deals any number of
 * ranked games, and the key signs each. The key can do nothing else.
 */
export function commitSeed(
  blokaz: Blokaz,
  wallet: Wallet,
  { key, ...options }: { key: Address } & SendOptions,
): Promise<Sent & { salt: Hex }> {
  return send(blokaz, wallet, committing, { key }, options);
}
