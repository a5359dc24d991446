// A wallet shows a signed call as hex. One that gives something away also takes a message in words.
import { parseAbiParameters, type Address, type TypedData } from 'viem';
import { getChainId } from 'viem/actions';
import type { Step } from './action.ts';
import { NO_SIGNATURE, signFirst, type DatedSignature } from './signFirst.ts';

/** As `IConsents.sol` has them. */
const CONSENTS = {
  PayAnother: {
    fields: 'address token, address account, address to',
    notice:
      'Send all that Blokaz owes this account in this token to another address. This cannot be undone.',
  },
  Resign: {
    fields: 'uint256 duelId',
    notice: 'Give up this Blokaz duel. Your opponent wins it, and any stakes.',
  },
  ReplaceGate: {
    fields: 'uint256 tournamentId, address inviteSigner',
    notice:
      'Let whoever holds this key decide who joins your Blokaz tournament and plays for its prizes.',
  },
  StrikeScore: {
    fields: 'uint256 tournamentId, address player, string reason',
    notice: "Set this player's score in this Blokaz tournament to zero. This cannot be undone.",
  },
};

interface Words {
  PayAnother: { token: Address; account: Address; to: Address };
  Resign: { duelId: bigint };
  ReplaceGate: { tournamentId: bigint; inviteSigner: Address };
  StrikeScore: { tournamentId: bigint; player: Address; reason: string };
}

/** A step that needs no consent as a transaction, and asks the wallet for one as a signed call. */
export function consenting<Type extends keyof Words>(
  primaryType: Type,
  words: Words[Type],
  stepWith: (consent: DatedSignature) => Step,
): Step {
  const step = stepWith(NO_SIGNATURE);
  const { fields, notice } = CONSENTS[primaryType];
  const withSignature: Step['withSignature'] = async (blokaz, wallet) => {
    const chainId = await getChainId(blokaz.client);
    const parameters: string = `string notice, ${fields}, uint256 deadline`;
    const consent = await signFirst(blokaz, wallet, {
      domain: { name: 'Blokaz', version: '1', chainId, verifyingContract: step.to },
      types: { [primaryType]: parseAbiParameters(parameters) } as TypedData,
      primaryType,
      message: { notice, ...words },
    });
    return stepWith(consent);
  };
  return { ...step, withSignature };
}
