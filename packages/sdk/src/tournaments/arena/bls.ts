// Verifies the drand beacon's BLS signatures. The curve library is large, so this is loaded only for an Arena.
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { hexToBigInt, hexToBytes, sha256, slice, toHex, type Hex } from 'viem';

const { G1, G2, fields, shortSignatures } = bls12_381;

/** Decoded public keys are cached: decoding validates a key, and its first pairing precomputes a table. */
const keys = new Map<Hex, InstanceType<typeof G2.Point>>();

function decodeKey(publicKey: Hex): InstanceType<typeof G2.Point> {
  const pair = (index: number): ReturnType<typeof fields.Fp2.fromBigTuple> => {
    const half = (at: number): bigint => hexToBigInt(slice(publicKey, 64 * at, 64 * at + 64));
    return fields.Fp2.fromBigTuple([half(2 * index), half(2 * index + 1)]);
  };
  if (!keys.has(publicKey)) keys.set(publicKey, G2.Point.fromAffine({ x: pair(0), y: pair(1) }));
  return keys.get(publicKey)!;
}

/** @param signature Compressed, as drand publishes it. Only the point's canonical encoding is accepted. */
export function isSignatureOf(publicKey: Hex, beaconRound: number, signature: Hex): boolean {
  const message = shortSignatures.hash(sha256(toHex(beaconRound, { size: 8 }), 'bytes'));
  try {
    const point = G1.Point.fromBytes(hexToBytes(signature));
    return (
      toHex(point.toBytes()) === signature &&
      shortSignatures.verify(point, message, decodeKey(publicKey))
    );
  } catch {
    return false;
  }
}

/** A signature in the form that the contract takes: x and y, each in two 32-byte words. */
export function uncompress(signature: Hex): [Hex, Hex, Hex, Hex] {
  const { x, y } = G1.Point.fromBytes(hexToBytes(signature)).toAffine();
  const wideX = toHex(x, { size: 64 });
  const wideY = toHex(y, { size: 64 });
  return [slice(wideX, 0, 32), slice(wideX, 32), slice(wideY, 0, 32), slice(wideY, 32)];
}
