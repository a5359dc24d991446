// Signing brings the elliptic curve with it, so it is a chunk of its own that only play keys and guests load.
export { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
