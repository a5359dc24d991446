import { sql, type Column, type SQL } from 'drizzle-orm';

/** `inArray` for a list of any length: it goes as one parameter, of which a query takes only 65,535. */
export const isAmong = (column: Column, values: unknown[]): SQL =>
  sql`${column} = any(${sql.param(values)})`;
