import * as api from '@blokaz/api';
import { signInvite, whyJoiningClosed } from '@blokaz/sdk';
import { and, asc, eq } from 'drizzle-orm';
import type { Address } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { gates, invitees } from '../../db/schema/tournaments.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { Index } from '../../indexer/follow.ts';
import { now, type Services } from '../../services.ts';
import { admit, findGate, requireTournament } from './gates.ts';
import { readInvitees, saveInvitees } from './guestList.ts';

export function gateRoutes({ db, chain }: Services, index: Index): Handler[] {
  async function checkOwnList(signer: Address, player: Address): Promise<void> {
    const isOwn = and(eq(gates.signer, signer), eq(gates.creator, player), eq(gates.kind, 'list'));
    if ((await db.$count(gates, isOwn)) === 0) throw refusal('not-found.guest-list');
  }

  return [
    handle(api.createGate, async ({ kind, guests: typed }, { player: creator }) => {
      const key = generatePrivateKey();
      const signer = privateKeyToAccount(key).address;
      await db.transaction(async (tx) => {
        await tx.insert(gates).values({ signer, key, creator, kind, createdAt: now() });
        if (kind === 'list') await saveInvitees(tx, signer, typed);
      });
      return { signer };
    }),
    handle(api.getGuestList, async ({ signer }, { player }) => {
      await checkOwnList(signer, player);
      const rows = await db
        .select()
        .from(invitees)
        .where(eq(invitees.signer, signer))
        .orderBy(asc(invitees.entry));
      return { guests: rows.map(({ entry }) => entry) };
    }),
    handle(api.setGuestList, async ({ signer, guests: typed }, { player }) => {
      await checkOwnList(signer, player);
      await db.transaction((tx) => saveInvitees(tx, signer, typed));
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
