// Column options for integers. After a change in `schema`, run `npm run migration` to generate its migration.
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { customType } from 'drizzle-orm/pg-core';

export const WEI = { precision: 78, scale: 0, mode: 'bigint' } as const;
export const BIG = { mode: 'bigint' } as const;
export const SAFE = { mode: 'number' } as const;

/**
 * JSON that preserves bigints, as `{ "bigint": "12" }`. It is stored as text, since `jsonb` rejects U+0000, which a
 * name from the chain may contain.
 */
export const exactJson = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (data) =>
    JSON.stringify(data, (_key, value) =>
      typeof value === 'bigint' ? { bigint: String(value) } : value,
    ),
  fromDriver: (text) =>
    JSON.parse(text, (_key, value) => (value?.bigint ? BigInt(value.bigint) : value)),
});

/** The part of an address that its generated name spells. An index on it finds players by that name. */
export const prefixOf = (address: SQLWrapper): SQL => sql`(lower(left(${address}, 8)) collate "C")`;
