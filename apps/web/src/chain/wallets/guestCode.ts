import { squeezeCode, type Typed } from '../../platform/ui/typed.ts';
import { t } from '../../platform/words.ts';
import type { Guest } from './guests.ts';

type Identity = Pick<Guest, 'privateKey' | 'address'>;

/** The 1 is the format's version. */
const PREFIX = 'guest1';

/** A checksum: the start of the address. Nearly any 64 digits are a valid key, so a typo would otherwise pass. */
const checkOf = (address: string): string => address.slice(2, 8).toLowerCase();

export function writeGuestCode({ privateKey, address }: Identity): string {
  return [PREFIX, ...privateKey.slice(2).match(/.{8}/g)!, checkOf(address)].join('-');
}

export async function readGuestCode(pasted: string): Promise<Typed<Identity>> {
  const text = squeezeCode(pasted);
  const [, digits, check] = new RegExp(`${PREFIX}([\\da-f]{64})([\\da-f]{6})`).exec(text) ?? [];
  if (!digits) {
    return {
      error: t(
        'This is not a whole recovery code. It starts with “{prefix}” and has 70 more letters and digits.',
        { prefix: PREFIX },
      ),
    };
  }
  const privateKey = `0x${digits}` as const;
  const { privateKeyToAccount } = await import('./signer.ts');
  try {
    const { address } = privateKeyToAccount(privateKey);
    if (checkOf(address) === check) return { value: { privateKey, address } };
  } catch {
    // Not every number is a valid private key.
  }
  return { error: t('This code has a mistake in it. Copy it again.') };
}
