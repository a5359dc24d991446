/** The most blocks that Celo's public RPC searches for logs at once. */
export const LOG_SPAN = 5000n;
