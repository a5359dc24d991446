import { signInvite, TOURNAMENT_LIMITS, whyJoiningClosed } from '@blokaz/sdk';
import { and, asc, eq } from 'drizzle-orm';
import * as v from 'valibot';
import type { Address } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { address, bytes, object, oneOf } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Index } from '../../indexer/follow.ts';
import { gates, invitees } from '../../db/schema/tournaments.ts';
import { now, type People } from '../../context.ts';
import { typedName } from '../people/person.ts';
import { id } from '../../indexer/shapes.ts';
import { Refusal } from '../../http/refusal.ts';
import { admit, findGate, requireTournament } from './gates.ts';
import { readGuests, saveGuests } from './guestList.ts';

const MOST_GUESTS = TOURNAMENT_LIMITS.players.max;
/** A full list of addresses fits. */
const LIST = { mostBytes: 300_000, perMinute: 30 };

const guests = v.pipe(
  v.array(typedName, 'must be a list'),
  v.maxLength(MOST_GUESTS, `must have at most ${MOST_GUESTS} entries`),
  v.description('Addresses, Farcaster usernames and names chosen in Blokaz'),
);
const texts = v.array(v.string());

export function gateRoutes({ db, chain }: People, index: Index): Route[] {
  async function checkOwnList(signer: Address, player: Address): Promise<void> {
    const isOwn = and(eq(gates.signer, signer), eq(gates.creator, player), eq(gates.kind, 'list'));
    if ((await db.$count(gates, isOwn)) === 0)
      throw new Refusal('not-found', 'You have no guest list with this signer.');
  }

  return [
    route({
      method: 'post',
      path: '/gates',
      summary:
        'Makes a gate. Name its `signer` as the invite signer of your tournaments. One that none names is dropped after a day',
      input: object({ kind: oneOf('farcaster', 'list'), guests: v.optional(guests, []) }),
      answer: v.object({ signer: address }),
      needsSignIn: 'wallet',
      ...{ ...LIST, perMinute: 10 },
      async handle({ kind, guests: typed }, { player: creator }) {
        const key = generatePrivateKey();
        const signer = privateKeyToAccount(key).address;
        await db.transaction(async (tx) => {
          await tx.insert(gates).values({ signer, key, creator, kind, createdAt: now() });
          if (kind === 'list') await saveGuests(tx, signer, typed);
        });
        return { signer };
      },
    }),
    route({
      method: 'get',
      path: '/gates/:signer/guests',
      summary: 'Your gate’s guest list',
      input: object({ signer: address }),
      answer: v.object({ guests: texts }),
      needsSignIn: 'wallet',
      async handle({ signer }, { player }) {
        await checkOwnList(signer, player);
        const rows = await db
          .select()
          .from(invitees)
          .where(eq(invitees.signer, signer))
          .orderBy(asc(invitees.entry));
        return { guests: rows.map(({ entry }) => entry) };
      },
    }),
    route({
      method: 'put',
      path: '/gates/:signer/guests',
      summary: 'Replaces your gate’s guest list. Whoever has an invite already keeps it',
      input: object({ signer: address, guests }),
      answer: v.object({}),
      needsSignIn: 'wallet',
      ...LIST,
      async handle({ signer, guests: typed }, { player }) {
        await checkOwnList(signer, player);
        await db.transaction((tx) => saveGuests(tx, signer, typed));
        return {};
      },
    }),
    route({
      method: 'post',
      path: '/guest-lists/check',
      summary:
        'Says which entries of a guest list are names chosen in Blokaz, and which could admit nobody',
      input: object({ guests }),
      answer: v.object({ chosen: texts, unknown: texts }),
      ...LIST,
      async handle({ guests: typed }) {
        const { chosen, unknown } = await readGuests(db, typed);
        return { chosen, unknown };
      },
    }),
    route({
      method: 'post',
      path: '/tournaments/:id/invite',
      summary:
        'Your invite through a tournament’s gate. It ties your Farcaster account, or your place on the list, to your address',
      input: object({ id }),
      answer: v.object({ invite: bytes }),
      needsSignIn: 'wallet',
      async handle({ id: tournamentId }, { player }) {
        const tournament = await requireTournament(chain, tournamentId);
        const gate = await findGate(db, tournament);
        if (!gate) throw new Refusal('not-found', 'The server keeps no gate for this tournament.');
        if (whyJoiningClosed(tournament, index.status().time) === 'too-late')
          throw new Refusal('too-late', 'The time to join has passed.');
        await admit(db, gate, tournamentId, player);
        const inviter = privateKeyToAccount(gate.key);
        return { invite: await signInvite(chain, inviter, { tournamentId, player }) };
      },
    }),
  ];
}
