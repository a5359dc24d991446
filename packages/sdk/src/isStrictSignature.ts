import type { Hex } from 'viem';

/** Half the order of the curve. */
const HIGHEST_S = 0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0n;

/** Whether the contracts would take a signature's form. Each has a twin with a higher `s`, or another `v`, which they refuse. */
export function isStrictSignature(signature: Hex): boolean {
  return (
    /^0x[\da-f]{128}1[bc]$/i.test(signature) && BigInt(`0x${signature.slice(66, 130)}`) <= HIGHEST_S
  );
}
