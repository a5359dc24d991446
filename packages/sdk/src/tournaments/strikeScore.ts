import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page, type Wallet } from '../blokaz.ts';
import { readAllAtOnce } from '../paging.ts';
import { call, type Action } from '../send/action.ts';
import { consenting } from '../send/consent.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getSeat } from './getSeat.ts';

export interface Strike {
  player: Address;
  /** The game that was their best. */
  gameId: bigint;
  reason: string;
}

type Ruling = Omit<Strike, 'gameId'> & { tournamentId: bigint };

/** The scores that a tournament's referee has set to zero, newest first. */
export function getStrikes(blokaz: Blokaz, tournamentId: bigint): Promise<Strike[]> {
  return readAllAtOnce(async (cursor): Promise<Page<Strike>> => {
    const [page, next] = await readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'getStrikes',
      args: [tournamentId, cursor],
    });
    return { items: page.map((strike) => ({ ...strike, gameId: BigInt(strike.gameId) })), next };
  });
}

export const striking: Action<Ruling> = {
  name: 'strikeScore',
  plan(blokaz, _from, { tournamentId, player, reason }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await getSeat(chain, { tournamentId, player })).bestScore === 0 &&
      (await getStrikes(chain, tournamentId)).some(
        (strike) => strike.player.toLowerCase() === player.toLowerCase(),
      );
    return [
      consenting('StrikeScore', { tournamentId, player, reason }, (consent) =>
        call(gameContract(blokaz), 'strikeScore', [tournamentId, player, reason, consent], isDone),
      ),
    ];
  },
};

/** For the referee, during the referee's window: sets a player's score to zero permanently, with a public reason. */
export function strikeScore(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, player, reason, ...options }: Ruling & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, striking, { tournamentId, player, reason }, options);
}
