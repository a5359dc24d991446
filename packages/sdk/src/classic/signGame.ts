import * as api from '@blokaz/api';
import { packMoves, type Move } from '@blokaz/engine';
import {
  recoverTypedDataAddress,
  type Address,
  type LocalAccount,
  type TypedDataDefinition,
} from 'viem';
import { getChainId } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { getChainTime } from '../getChainTime.ts';
import { isStrictSignature } from '../isStrictSignature.ts';
import { callServer } from '../server/callServer.ts';

export type SignedGame = api.CheckedInputOf<typeof api.sendGame>;

export interface PlayedGame {
  player: Address;
  /** Which of the commitment's deals it is, from 0. */
  number: number;
  moves: readonly Move[];
  score: number;
}

interface Domain {
  chainId: number;
  game: Address;
}

function describeGame(
  { player, number, week, moveCount, packedMoves }: Omit<SignedGame, 'signature'>,
  { chainId, game }: Domain,
): TypedDataDefinition {
  return {
    domain: { name: 'Blokaz', version: '1', chainId, verifyingContract: game },
    types: {
      ClassicGame: [
        { name: 'player', type: 'address' },
        { name: 'number', type: 'uint32' },
        { name: 'week', type: 'uint32' },
        { name: 'moveCount', type: 'uint16' },
        { name: 'packedMoves', type: 'uint256[]' },
      ],
    },
    primaryType: 'ClassicGame',
    message: { player, number, week, moveCount, packedMoves },
  };
}

export const domainOf = async ({ client, addresses }: Blokaz): Promise<Domain> => ({
  chainId: client.chain?.id ?? (await getChainId(client)),
  game: addresses.BlokzGame,
});

/** The key that signed a game. It is `undefined` for a signature that the contract would refuse. */
export async function findGameSigner(
  signed: SignedGame,
  domain: Domain,
): Promise<Address | undefined> {
  const { signature } = signed;
  if (!isStrictSignature(signature)) return undefined;
  return recoverTypedDataAddress({ ...describeGame(signed, domain), signature }).catch(
    () => undefined,
  );
}

/** Has a commitment's key sign a game. It can be recorded only in `week`, which by default is the chain's. */
export async function signGame(
  blokaz: Blokaz,
  key: LocalAccount,
  { moves, week, ...played }: PlayedGame & { week?: number },
): Promise<SignedGame> {
  const game = {
    ...played,
    week: week ?? api.weekOf(await getChainTime(blokaz)),
    moveCount: moves.length,
    packedMoves: packMoves(moves),
  };
  return {
    ...game,
    signature: await key.signTypedData(describeGame(game, await domainOf(blokaz))),
  };
}

/**
 * Signs a game and sends it to the server, which ranks it at no cost if it beats the player's week, and puts it on the
 * chain if it enters the top 50. It is safe to repeat.
 */
export async function sendGame(
  blokaz: Blokaz,
  key: LocalAccount,
  played: PlayedGame,
): Promise<api.AnswerOf<typeof api.sendGame>> {
  const week = api.sendingWeekOf(await getChainTime(blokaz));
  return callServer(blokaz, api.sendGame, await signGame(blokaz, key, { ...played, week }));
}
