import type { Account, Address, Chain, Client, Transport } from 'viem';
import { duelAbi, gameAbi, playKeysAbi, trophyAbi } from './generated/abis.ts';
import type { Outbox } from './send/order.ts';

export interface Addresses {
  BlokzGame: Address;
  PlayKeys: Address;
  BlokzDuel: Address;
  BlokzTrophy: Address;
}

/** A deployment, and the client through which it is read. Every action takes this as its first argument. */
export interface Blokaz {
  client: Client;
  addresses: Addresses;
  /** Where unfinished orders are saved. By default they are kept in memory for as long as the client. */
  outbox?: Outbox;
  /** The URL of `blokaz serve`, and optionally a way to get a Farcaster Quick Auth token for it. */
  server?: { url: string; getToken?(): Promise<string | undefined> };
  /**
   * The base URLs, without `/public`, of the drand relays whose randomness deals Arenas. The default is drand's
   * quicknet, or none on a local chain.
   */
  beaconUrls?: string[];
}

/** What sends a transaction: a player's wallet, or a play key. */
export type Wallet = Client<Transport, Chain | undefined, Account>;

/** Part of a list, newest first. Pass `next` as the `cursor` for more. It is 0 at the end. */
export interface Page<Item> {
  items: Item[];
  next: bigint;
}

interface Contract<Abi> {
  address: Address;
  abi: Abi;
}

export function gameContract({ addresses }: Blokaz): Contract<typeof gameAbi> {
  return { address: addresses.BlokzGame, abi: gameAbi };
}

export function keysContract({ addresses }: Blokaz): Contract<typeof playKeysAbi> {
  return { address: addresses.PlayKeys, abi: playKeysAbi };
}

export function duelContract({ addresses }: Blokaz): Contract<typeof duelAbi> {
  return { address: addresses.BlokzDuel, abi: duelAbi };
}

export function trophyContract({ addresses }: Blokaz): Contract<typeof trophyAbi> {
  return { address: addresses.BlokzTrophy, abi: trophyAbi };
}
