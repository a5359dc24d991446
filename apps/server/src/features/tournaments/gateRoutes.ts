import * as api from '@blokaz/api';
import { signInvite, whyJoiningClosed } from '@blokaz/sdk';
import { and, eq } from 'drizzle-orm';
import type { Address } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { gates } from '../../db/schema/tournaments.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { Index } from '../../indexer/follow.ts';
import { now, type Services } from '../../services.ts';
import { admit, findGate, requireTournament } from './gates.ts';
import { listEntries, prepareGuestList, readInvitees } from './guestList.ts';

export function gateRoutes({ db, chain }: Services, index: Index): Handler[] {
  async function checkOwnList(signer: Address, player: Address): Promise<void> {
    const isOwn = and(eq(gates.signer, signer), eq(gates.creator, player), eq(gates.kind, 'list'));
    if ((await db.$count(gates, isOwn)) === 0) throw refusal('not-found.guest-list');
  }

  return [
    handle(api.createGate, async ({ kind, guests: typed }, { player: creator, store }) => {
      const key = generatePrivateKey();
      const gate = {
        signer: privateKeyToAccount(key).address,
        key,
        creator,
        kind,
        createdAt: now(),
      };
      const save = kind === 'list' ? await prepareGuestList(db, gate, typed, store) : undefined;
      await db.transaction(async (tx) => {
        await tx.insert(gates).values(gate);
        await save?.(tx);
      });
      return { signer: gate.signer };
    }),
    handle(api.getGuestList, async ({ signer }, { player }) => {
      await checkOwnList(signer, player);
      return { guests: await listEntries(db, signer) };
    }),
    handle(api.setGuestList, async ({ signer, guests: typed }, { player, store }) => {
      await checkOwnList(signer, player);
      await db.transaction(await prepareGuestList(db, { signer, creator: player }, typed, store));
      return {};
    }),
    handle(api.checkGuestList, async ({ guests: typed }) => {
      const { chosen, unknown } = await readInvitees(db, typed);
      return { chosen, unknown };
    }),
    handle(api.getInvite, async ({ id: tournamentId }, { player }) => {
      const tournament = await requireTournament(chain, tournamentId);
      const gate = await findGate(db, tournament);
      if (!gate) throw refusal('not-found.gate');
      if (whyJoiningClosed(tournament, index.status().time) === 'too-late')
        throw refusal('too-late.joining');
      await admit(db, gate, tournamentId, player);
      const inviter = privateKeyToAccount(gate.key);
      return { invite: await signInvite(chain, inviter, { tournamentId, player }) };
    }),
  ];
}
