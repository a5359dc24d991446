import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findPeople } from '../people/names.ts';

/** It goes into a sentence through `withName`. */
export async function nameOf(db: Db, player: Address): Promise<string> {
  const [person] = await findPeople(db, [player]);
  return person!.name;
}
