// A wallet shows a signed call only as hex. So a call that gives something away also needs a consent: a second
// signed message that says in plain words what the call does.
import { parseAbiParameters, type Address, type TypedData } from 'viem';
import { getChainId } from 'viem/actions';
import type { Step } from './action.ts';
import { NO_SIGNATURE, signFirst, type DatedSignature } from './signFirst.ts';

/** These must match `IConsents.sol`. */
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

/** Builds a step that asks the wallet for a consent when it is relayed. Sent as a transaction, it needs none. */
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
