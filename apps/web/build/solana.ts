// Stands in for `@solana/web3.js`, which the Farcaster SDK imports and Blokaz never calls.
export const Connection = undefined;
export const Transaction = undefined;
export const VersionedMessage = undefined;
export const VersionedTransaction = undefined;
