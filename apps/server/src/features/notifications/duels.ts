import { formatDuration } from '@blokaz/look';
import { DUEL_LIMITS, duelStageOf, type Duel } from '@blokaz/sdk';
import { and, between, eq, inArray, or } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { duels } from '../../db/schema/indexer.ts';
import { nameOf } from './nameOf.ts';
import { idsIn, withName, type Lead, type Span, type Teller } from './news.ts';

async function findDuel(db: Db, id: string): Promise<Duel | undefined> {
  const [row] = await db
    .select()
    .from(duels)
    .where(eq(duels.id, BigInt(id)));
  return row?.state;
}

export async function findDuelLeads(db: Db, { events, since, now }: Span): Promise<Lead[]> {
  // A win on time emits no event. It is found by the duel's deadline, which moves on by the time allowed to reveal.
  const { window } = DUEL_LIMITS;
  const ranOut = between(duels.deadline, since + window, now + window - 1);
  const rows = await db
    .select()
    .from(duels)
    .where(or(inArray(duels.id, idsIn(events, 'duel')), and(eq(duels.status, 'won'), ranOut)));
  return rows.flatMap(({ id, state }): Lead[] => {
    const { status, lead, sides } = state;
    const about = String(id);
    if (status === 'open') return [{ topic: 'challenge', player: sides[1].player, about }];
    return [{ topic: status === 'won' ? 'win' : 'turn', player: sides[lead].player, about }];
  });
}

export const tellTurn: Teller = async (db, { player, about }, now) => {
  const duel = await findDuel(db, about);
  if (!duel || duelStageOf(duel, player, now) !== 'my-turn') return;
  const shots = duel.sides[0].shots.length + duel.sides[1].shots.length;
  const rival = await nameOf(db, duel.sides[1 - duel.lead]!.player);
  return {
    key: `turn:${about}:${shots}`,
    word: (speaker) => ({
      title: speaker.t('Your turn in a duel'),
      body: withName(speaker, rival, (name) => {
        const values = { name, time: formatDuration(duel.deadline - now, speaker.locale) };
        return shots === 0
          ? speaker.t('{name} has joined. You have {time} to move.', values)
          : speaker.t('{name} has fired. You have {time} to move.', values);
      }),
    }),
    path: `/d/${about}`,
    until: duel.deadline,
  };
};

export const tellChallenge: Teller = async (db, { player, about }, now) => {
  const duel = await findDuel(db, about);
  if (duel?.sides[1].player !== player || duelStageOf(duel, player, now) !== 'joinable') return;
  const rival = await nameOf(db, duel.sides[0].player);
  return {
    key: `challenge:${about}`,
    word: (speaker) => ({
      title: speaker.t('You are challenged'),
      body: withName(speaker, rival, (name) =>
        duel.stake > 0n
          ? speaker.t('{name} challenges you to a duel, for a stake.', { name })
          : speaker.t('{name} challenges you to a duel, with no stake.', { name }),
      ),
    }),
    path: `/d/${about}`,
    until: duel.deadline,
  };
};

export const tellWin: Teller = async (db, { player, about }, now) => {
  const duel = await findDuel(db, about);
  if (!duel?.stake || duelStageOf(duel, player, now) !== 'reveal' || now >= duel.deadline) return;
  const rival = await nameOf(db, duel.sides[1 - duel.lead]!.player);
  return {
    key: `win:${about}`,
    word: (speaker) => ({
      title: speaker.t('A prize is waiting'),
      body: withName(speaker, rival, (name) =>
        speaker.t('You beat {name}. Reveal your fleet within {time} to be sure of both stakes.', {
          name,
          time: formatDuration(duel.deadline - now, speaker.locale),
        }),
      ),
    }),
    path: `/d/${about}`,
    until: duel.deadline,
  };
};
