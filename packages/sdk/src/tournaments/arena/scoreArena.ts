import * as api from '@blokaz/api';
import { decodeFunctionData, isAddressEqual, type Address, type Hex } from 'viem';
import type { Blokaz, Wallet } from '../../blokaz.ts';
import { BlokazError, explainError, problem } from '../../errors.ts';
import { gameAbi } from '../../generated/abis.ts';
import { arenaAbi, beaconAbi } from '../../generated/arenaAbis.ts';
import { call, type Action } from '../../send/action.ts';
import type { SendOptions, Sent } from '../../send/order.ts';
import { send } from '../../send/send.ts';
import { callServer } from '../../server/callServer.ts';
import { getSeat } from '../getSeat.ts';
import { getArena, type Arena } from './getArena.ts';
import { getDeal, planScoring, type Scoring } from './planScoring.ts';
import { getSeals } from './seals.ts';
import type { Turn } from './turn.ts';

/**
 * A call to the Arena or the beacon can revert with an error of either, or of
 * `BlokzGame`, so this ABI has them all.
 */
const errorsOf = (): typeof arenaAbi =>
  [...arenaAbi, ...[...beaconAbi, ...gameAbi].filter(({ type }) => type === 'error')] as never;

export const scoring: Action<{ arena: Arena; step: Scoring }> = {
  name: 'scoreArena',
  plan(_blokaz, _from, { arena, step: { to, data, rounds, scores } }) {
    async function isDone(chain: Blokaz): Promise<boolean> {
      const players = scores.map(({ player }) => player);
      const [deal, seals, ...seats] = await Promise.all([
        getDeal(chain, arena),
        getSeals(chain, arena, players),
        ...players.map((player) => getSeat(chain, { tournamentId: arena.tournamentId, player })),
      ]);
      return (
        rounds.every((round) => deal[round] !== 0n) &&
        scores.every(({ score, isWhole }, index) =>
          isWhole ? seals[index]!.isOpened : seats[index]!.bestScore >= score,
        )
      );
    }
    const [calls] = decodeFunctionData({ abi: arenaAbi, data }).args as [Hex[]];
    return [call({ address: to, abi: errorsOf() }, 'multicall', [calls], isDone)];
  },
};

/**
 * After an Arena has ended: verifies its beacon rounds on the chain, and opens every seat whose turns are on
 * the server or in `turns`. With `player`, it opens only that seat. It takes several transactions, which the
 * wallet pays for. Anyone may call it.
 */
export async function scoreArena(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    tournamentId,
    turns = [],
    player,
    ...options
  }: { tournamentId: bigint; turns?: readonly Turn[]; player?: Address } & Omit<
    SendOptions,
    'relay'
  >,
): Promise<Sent> {
  const explain = (cause: unknown): Promise<never> => Promise.reject(explainError(cause));
  const [arena, kept] = await Promise.all([
    getArena(blokaz, tournamentId).catch(explain),
    callServer(blokaz, api.listArenaTurns, { id: tournamentId }).catch(() => undefined),
  ]);
  if (!arena) throw new BlokazError(problem('NoSuchRound.no-arena', { id: tournamentId }));
  const known = [...turns, ...(kept?.items ?? [])].filter(
    (turn) => !player || isAddressEqual(turn.player, player),
  );
  let sent: Sent = {};
  for (let step; (step = await planScoring(blokaz, arena, known).catch(explain));)
    sent = await send(blokaz, wallet, scoring, { arena, step }, options);
  return sent;
}
