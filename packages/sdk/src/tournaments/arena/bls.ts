// The beacon's signatures. It is a good deal of code, so it is loaded only for an Arena.
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { hexToBigInt, hexToBytes, sha256, slice, toHex, type Hex } from 'viem';

const { G1, G2, fields, shortSignatures } = bls12_381;

/** Decoding a key checks it, and pairing with it fills a table, so each is kept. */
const keys = new Map<Hex, InstanceType<typeof G2.Point>>();

function decodeKey(publicKey: Hex): InstanceType<typeof G2.Point> {
  const pair = (index: number): ReturnType<typeof fields.Fp2.fromBigTuple> => {
    const half = (at: number): bigint => hexToBigInt(slice(publicKey, 64 * at, 64 * at + 64));
    return fields.Fp2.fromBigTuple([half(2 * index), half(2 * index + 1)]);
  };
  if (!keys.has(publicKey)) keys.set(publicKey, G2.Point.fromAffine({ x: pair(0), y: pair(1) }));
  return keys.get(publicKey)!;
}

/** @param signature Compressed, as drand publishes it. The point must be in the one form that has. */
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

/** As the contract takes it: x and y, each in two words. */
export function uncompress(signature: Hex): [Hex, Hex, Hex, Hex] {
  const { x, y } = G1.Point.fromBytes(hexToBytes(signature)).toAffine();
  const wideX = toHex(x, { size: 64 });
  const wideY = toHex(y, { size: 64 });
  return [slice(wideX, 0, 32), slice(wideX, 32), slice(wideY, 0, 32), slice(wideY, 32)];
}
