// Signing needs the elliptic curve library, so it is a separate chunk that only play keys and guests load.
export { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
