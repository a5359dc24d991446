import { keccak256, toHex } from 'viem';
import { expect, test } from 'vitest';
import { checksumOf } from '../src/features/operator/console/safe.ts';

test('a batch’s checksum is of the text that Safe’s Transaction Builder hashes', () => {
  const batch = {
    version: '1.0',
    meta: { name: 'Any' },
    createdAt: 5,
    transactions: [{ to: 'a', data: 'b' }, {}],
  };
  const text =
    '{["createdAt","meta","transactions","version"]5,{["name"]null,},[{["data","to"]"b","a",},{[]}],"1.0",}';
  expect(checksumOf(batch)).toBe(keccak256(toHex(text)));
});
