// A guest's backup in a passkey. The passkey gives a secret (WebAuthn's PRF), which opens a lockbox that holds the guest's code.
import type { Blokaz } from '@blokaz/sdk';
import { toHex } from 'viem';
import { appError } from '../../../chain/appError.ts';
import { openLockbox } from '../../../chain/server/lockbox.ts';
import { mayHaveHost } from '../../../platform/farcaster/host.ts';
import { injectedProvider } from '../../../platform/site.ts';
import type { Hex } from '../../../platform/storage/hex.ts';

// Not translated: the passkey's secret is derived from these words.
const PRF = { prf: { eval: { first: new TextEncoder().encode('Blokaz guest backup') } } };
const LOCKBOX = 'guest';
/** No server checks a signature here, so nothing depends on the challenge. */
const challenge = new Uint8Array(16);

/** Farcaster's frame and wallets' own browsers allow no passkeys. */
export async function canUsePasskey({ server }: Blokaz): Promise<boolean> {
  if (!server || mayHaveHost || injectedProvider()?.isMiniPay) return false;
  const abilities = await globalThis.PublicKeyCredential?.getClientCapabilities?.();
  return Boolean(abilities?.['extension:prf'] && abilities.passkeyPlatformAuthenticator);
}

function secretOf(credential: Credential | null): Hex | undefined {
  const secret = (credential as PublicKeyCredential).getClientExtensionResults().prf?.results
    ?.first;
  return secret && toHex(new Uint8Array(secret as ArrayBuffer));
}

async function askForSecret(id?: ArrayBuffer): Promise<Hex | undefined> {
  const allowCredentials = id && [{ type: 'public-key' as const, id }];
  const publicKey = {
    challenge,
    allowCredentials,
    userVerification: 'required',
    extensions: PRF,
  } as const;
  return secretOf(await navigator.credentials.get({ publicKey }));
}

async function createSecret(name: string): Promise<Hex | undefined> {
  const credential = await navigator.credentials.create({
    publicKey: {
      challenge,
      rp: { name: 'Blokaz' },
      // A new id each time, or this passkey would replace an earlier one that may still be needed.
      user: { id: crypto.getRandomValues(new Uint8Array(16)), name, displayName: name },
      pubKeyCredParams: [-7, -257].map((alg) => ({ type: 'public-key', alg })),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
      extensions: PRF,
    },
  });
  // Some passkeys give their secret only when they are used, and not as they are made.
  return secretOf(credential) ?? askForSecret((credential as PublicKeyCredential).rawId);
}

/** @param name What the passkey is called in the player's password manager. */
export async function saveToPasskey(blokaz: Blokaz, code: string, name: string): Promise<void> {
  const secret = await createSecret(name).catch(() => undefined);
  if (!secret) throw appError('unknown.passkey');
  await (await openLockbox(blokaz, secret, LOCKBOX)).put(code, { isKept: true });
}

/** Gives the recovery code that was saved with the passkey that the player picks. */
export async function readFromPasskey(blokaz: Blokaz): Promise<string> {
  const secret = await askForSecret().catch(() => undefined);
  const code = secret && (await (await openLockbox(blokaz, secret, LOCKBOX)).get());
  if (!code) throw appError('unknown.no-backup');
  return code;
}
