import { classicDealSeed } from '@blokaz/engine';
import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getSalt, seedOfKey } from './commitSeed.ts';
import { domainOf, findGameSigner, type SignedGame } from './signGame.ts';

/** The game that is on the chain for a Classic deal, or 0. */
export function getGameOfDeal(blokaz: Blokaz, deal: bigint): Promise<bigint> {
  return readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'gameOfDeal',
    args: [deal],
  });
}

/** The deal that a game was signed for, by its signature and the chain alone. It is `null` if there is no such commitment. */
export async function findDeal(blokaz: Blokaz, signed: SignedGame): Promise<bigint | null> {
  const key = await findGameSigner(signed, await domainOf(blokaz));
  const salt = key && (await getSalt(blokaz, { player: signed.player, key }));
  return salt ? classicDealSeed(seedOfKey(key), salt, signed.number) : null;
}

interface Recording {
  game: SignedGame;
  deal: bigint;
}

async function find(
  blokaz: Blokaz,
  _from: Address,
  { deal }: Recording,
): Promise<{ gameId: bigint } | null> {
  const gameId = await getGameOfDeal(blokaz, deal);
  return gameId === 0n ? null : { gameId };
}

export const recording: Action<Recording, { gameId: bigint }> = {
  name: 'recordGame',
  find,
  plan(blokaz, from, args) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await find(chain, from, args));
    return [call(gameContract(blokaz), 'recordGame', [args.game], isDone)];
  },
};

/** Has the contract replay a signed game, and record it for its player. Any wallet can send it, and needs no server. */
export function recordGame(
  blokaz: Blokaz,
  wallet: Wallet,
  { game, ...options }: { game: SignedGame } & SendOptions,
): Promise<Sent & { gameId: bigint }> {
  return send(blokaz, wallet, recording, { game }, options, async () => {
    const deal = await findDeal(blokaz, game);
    if (deal === null) throw new BlokazError(problem('NotCommitted'));
    return { deal };
  });
}
