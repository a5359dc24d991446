import * as api from '@blokaz/api';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { readIndexOrChain } from '../server/readIndexOrChain.ts';
import { getTournament, requireTournament } from './getTournament.ts';

interface Choice {
  tournamentId: bigint;
  isWeekly: boolean;
}

export const settingWeekly: Action<Choice> = {
  name: 'setWeekly',
  plan(blokaz, _from, { tournamentId, isWeekly }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean((await requireTournament(chain, tournamentId)).series?.isWeekly) === isWeekly;
    return [call(gameContract(blokaz), 'setWeekly', [tournamentId, isWeekly], isDone)];
  },
};

/** For the organiser, on the latest round of a series: sets whether anyone may open the next round. */
export function setWeekly(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, isWeekly, ...options }: Choice & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, settingWeekly, { tournamentId, isWeekly }, options);
}

async function findNext(blokaz: Blokaz, id: bigint): Promise<{ tournamentId: bigint } | undefined> {
  const tournamentId = (await requireTournament(blokaz, id)).series?.nextId;
  return tournamentId ? { tournamentId } : undefined;
}

export const repeating: Action<{ tournamentId: bigint }, { tournamentId: bigint }> = {
  name: 'repeatTournament',
  find: (blokaz, _from, { tournamentId }) => findNext(blokaz, tournamentId),
  plan(blokaz, _from, { tournamentId }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await findNext(chain, tournamentId));
    return [call(gameContract(blokaz), 'repeatTournament', [tournamentId], isDone)];
  },
};

/** Opens a weekly tournament's next round, and returns its id. Anyone may call it once joining has closed. */
export function repeatTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & SendOptions,
): Promise<Sent & { tournamentId: bigint }> {
  return send(blokaz, wallet, repeating, { tournamentId }, options);
}

/** The newest round of the series that a tournament is part of, or else that tournament. */
export function getNewestRound(blokaz: Blokaz, id: bigint): Promise<bigint> {
  async function follow(from: bigint): Promise<bigint> {
    const nextId = (await getTournament(blokaz, from))?.series?.nextId;
    return nextId ? follow(nextId) : from;
  }
  return readIndexOrChain(blokaz, {
    route: api.getNewestRound,
    input: { id },
    fromIndex: (newest) => newest.id,
    fromChain: () => follow(id),
  });
}
