import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';
import { isGuest } from '../wallets/guests.ts';

/** Whether a player with a wallet would rather pay their own network fees than use the sponsor. */
export const feeChoice = saved('fees', v.object({ version: v.literal(1), paysOwn: v.boolean() }), {
  version: 1,
  paysOwn: false,
});

/** Always false for a guest, who has nothing to pay with. */
export function paysOwnFees(account: string): boolean {
  return feeChoice.get().paysOwn && !isGuest(account);
}
