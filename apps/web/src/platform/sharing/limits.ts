/** The longest URL that Farcaster will open. */
export const MAX_URL_BYTES = 1024;
/** The longest URL that a cast can embed. */
export const MAX_EMBED_BYTES = 256;
