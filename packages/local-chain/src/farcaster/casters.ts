import { keccak256, toHex, type Hex, type LocalAccount } from 'viem';
import { mnemonicToAccount, privateKeyToAccount } from 'viem/accounts';

/** A Farcaster account. Its keys are derived from its `fid`, so anyone can work them out. */
export interface Caster {
  fid: number;
  username?: string;
  picture?: string;
  follows?: number[];
  /** The wallets that it has verified. */
  wallets?: LocalAccount[];
  /** If set, its key is a gasless one that expires then, in unix seconds. */
  keyExpiresAt?: number;
}

/** The client through which every account signed up. */
export const CLIENT_FID = 1;

/** The Ed25519 key that signs an account's messages and webhook events. */
export const appKeyOf = (fid: number): Hex => keccak256(toHex(`Blokaz local app key ${fid}`));

/** The account that owns a FID, and signs it in. */
export const custodyOf = (fid: number): LocalAccount =>
  privateKeyToAccount(keccak256(toHex(`Blokaz local custody ${fid}`)));

const ANVIL_PHRASE = `${'test '.repeat(11)}junk`;
const COLORS = ['crimson', 'teal', 'blueviolet', 'chocolate'];

const face = (color: string): string =>
  `data:image/svg+xml,${encodeURI(`<svg xmlns='http://www.w3.org/2000/svg' viewBox='0,0,8,8'><path fill='${color}' d='M0,0h8v8H0'/><path fill='white' d='M2,2h1v2H2M5,2h1v2H5M2,5h4q-2,3-4,0'/></svg>`)}`;

/**
 * A Farcaster account for each of the local chain's four players. The first three follow each other.
 * The last has no verified wallet.
 */
export function localCasters(): Caster[] {
  return COLORS.map((color, index) => {
    const fid = index + 1;
    return {
      fid,
      username: `caster${fid}`,
      picture: face(color),
      follows: [1, 2, 3].filter((other) => other !== fid),
      wallets: fid < 4 ? [mnemonicToAccount(ANVIL_PHRASE, { addressIndex: fid })] : [],
    };
  });
}
