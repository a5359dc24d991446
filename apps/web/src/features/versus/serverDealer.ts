import * as api from '@blokaz/api';
import type { Blokaz } from '@blokaz/sdk';
import { callAs } from '../../chain/server/session.ts';
import type { Player } from '../../chain/wallets/player.ts';
import type { Dealer } from './matchDriver.ts';

export const serverDealer = (blokaz: Blokaz, account: Player, id: string): Dealer => ({
  read: async () => (await callAs(blokaz, account, api.getOwnMatch, { id })).match!,
  deal: () => callAs(blokaz, account, api.dealTrio, { id }),
  play: (turn, moves, deal) =>
    callAs(blokaz, account, api.playMatchTurn, { id, turn, moves, deal }),
  leave: () => callAs(blokaz, account, api.leaveMatch, { id }),
});
