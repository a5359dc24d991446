// How whole numbers are kept. After a change in `schema`, `npm run migration` writes the step that makes it.
import { customType } from 'drizzle-orm/pg-core';

export const WEI = { precision: 78, scale: 0, mode: 'bigint' } as const;
export const BIG = { mode: 'bigint' } as const;
export const SAFE = { mode: 'number' } as const;

/** JSON that keeps bigints, as `{ "bigint": "12" }`. It is text, since `jsonb` refuses a name with U+0000 in it. */
export const exactJson = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (data) =>
    JSON.stringify(data, (_key, value) =>
      typeof value === 'bigint' ? { bigint: String(value) } : value,
    ),
  fromDriver: (text) =>
    JSON.parse(text, (_key, value) => (value?.bigint ? BigInt(value.bigint) : value)),
});
