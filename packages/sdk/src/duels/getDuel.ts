import { readContract } from 'viem/actions';
import { duelContract, type Blokaz } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { toDuel, type Duel } from './duel.ts';

export async function getDuel(blokaz: Blokaz, duelId: bigint): Promise<Duel | null> {
  const raw = await readContract(blokaz.client, {
    ...duelContract(blokaz),
    functionName: 'getDuel',
    args: [duelId],
  });
  return raw.status === 0 ? null : toDuel(duelId, raw);
}

export async function requireDuel(blokaz: Blokaz, duelId: bigint): Promise<Duel> {
  const duel = await getDuel(blokaz, duelId);
  if (!duel) throw new BlokazError(problem('WrongDuelStatus.missing', { id: duelId }));
  return duel;
}
