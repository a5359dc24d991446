import { duelAbi, gameAbi, playKeysAbi, trophyAbi, type Addresses } from '@blokaz/sdk';
import {
  decodeFunctionData,
  encodeFunctionData,
  isAddressEqual,
  type Abi,
  type Address,
  type DecodeFunctionDataReturnType,
  type Hex,
} from 'viem';
import { refusal } from '../http/refusal.ts';

const USUAL_GAS = 1_000_000n;
/**
 * The gas cap for calls that replay a whole game, settle a tournament or store a prize table, and for any multicall.
 */
const MOST_GAS = 5_000_000n;
const MOST_CALLS = 8;

const ABIS = {
  BlokzGame: gameAbi,
  BlokzDuel: duelAbi,
  PlayKeys: playKeysAbi,
  BlokzTrophy: trophyAbi,
};

type Contract = keyof typeof ABIS;
type Decoded<Name extends Contract = Contract> = {
  [Each in Name]: DecodeFunctionDataReturnType<(typeof ABIS)[Each]>;
}[Name];

/** The functions that the sponsor pays for: all that a player calls, and none of the owner's. */
const LISTED: { [Name in Contract]: Decoded<Name>['functionName'][] } = {
  BlokzGame: [
    'startGame',
    'submitScore',
    'abandonGame',
    'commitSeed',
    'recordGame',
    'createTournament',
    'replaceInviteSigner',
    'cancelTournament',
    'setWeekly',
    'repeatTournament',
    'strikeScore',
    'joinTournament',
    'leaveTournament',
    'sponsorTournament',
    'fuelKey',
    'prepayTournament',
    'startTournamentGame',
    'playTurn',
    'submitTournamentScore',
    'finalizeTournament',
    'collect',
    'claim',
  ],
  BlokzDuel: [
    'createDuel',
    'joinDuel',
    'fuelKey',
    'openFire',
    'answerAndFire',
    'resign',
    'cancelDuel',
    'claimWin',
    'claim',
  ],
  PlayKeys: ['authorize', 'revoke'],
  BlokzTrophy: ['mint'],
};
const LARGE = /^(submit|record|finalize|collect|createTournament|repeat)/;

export type ListedCall = Decoded & {
  abi: Abi;
  mostGas: bigint;
  /** The call itself, or for a multicall those in it. */
  calls: Decoded[];
};

/** Decodes a call, and accepts only its canonical encoding, so that no extra bytes can be hidden in the calldata. */
function decode(abi: Abi, data: Hex): Decoded {
  try {
    const call = decodeFunctionData({ abi, data });
    if (encodeFunctionData({ abi, ...call }) === data) return call as Decoded;
  } catch {
    // It is refused below.
  }
  throw refusal('not-listed.data');
}

function gasFor(contract: Contract, { functionName }: Decoded): bigint {
  if (!(LISTED[contract] as string[]).includes(functionName))
    throw refusal('not-listed.function', { name: functionName });
  return LARGE.test(functionName) ? MOST_GAS : USUAL_GAS;
}

/** Decodes a call, and refuses it unless its function is in `LISTED`. In a multicall, every inner call must be. */
export function readListedCall(addresses: Addresses, to: Address, data: Hex): ListedCall {
  const contract = (Object.keys(ABIS) as Contract[]).find((name) =>
    isAddressEqual(addresses[name], to),
  );
  if (!contract) throw refusal('not-listed.contract');
  const abi = ABIS[contract];
  const call = decode(abi, data);
  if (call.functionName !== 'multicall')
    return { ...call, abi, mostGas: gasFor(contract, call), calls: [call] };

  const [calls] = call.args;
  if (calls.length === 0 || calls.length > MOST_CALLS)
    throw refusal('not-listed.multicall', { count: calls.length, most: MOST_CALLS });
  const inner = calls.map((one) => decode(abi, one));
  const gas = inner.reduce((sum, one) => sum + gasFor(contract, one), 0n);
  return { ...call, abi, calls: inner, mostGas: gas < MOST_GAS ? gas : MOST_GAS };
}
