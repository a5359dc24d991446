// Taking a seat, and playing it.
import * as api from '@blokaz/api';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily } from '../../db/family.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Store } from '../../http/limits.ts';
import { refusal } from '../../http/refusal.ts';
import { notify } from '../notifications/gather.ts';
import { findOwn, joinChallenge, openChallenge } from './challenges.ts';
import { seatRated } from './quickMatch.ts';
import { asPerson } from './ratings.ts';
import { changeMatch, type Saving } from './save.ts';
import type { Sitter } from './seats.ts';
import { asOf, deal, hasBegun, isOver, leave, play, isFresh } from './turns.ts';
import { opponentOf, readSeated, toMatch, type Seated } from './view.ts';

async function readOwn(db: Db, id: string, player: Address): Promise<Seated> {
  const seated = await readSeated(db, id);
  const sitter = seated.game.player;
  if (sitter === player || (sitter && (await findFamily(db, [player])).includes(sitter)))
    return seated;
  throw refusal('not-yours.match');
}

async function seatRematch(tx: Db, sitter: Sitter, seated: Seated): Promise<string> {
  if (!isOver(asOf(seated.game, Date.now()))) throw refusal('too-early.rematch');
  const { player, program } = opponentOf(seated) ?? {};
  // Against a person it is unrated. Otherwise one could choose a table that a second account has seen.
  return player || seated.game.pool === 'challenge'
    ? openChallenge(tx, sitter, player ?? undefined)
    : seatRated(tx, sitter, program ?? undefined);
}

export function playRoutes(saving: Saving): Handler[] {
  const { db, index } = saving;
  const show = (seated: Seated): api.Match => toMatch(seated, Date.now());

  /** A new rated match is dealt at once. Any other waits until its player asks. */
  async function seat(
    { player, store }: { player: Address; store: Store },
    choose: (tx: Db, sitter: Sitter) => Promise<string>,
  ): Promise<api.Match> {
    const id = await asPerson(db, player, (tx, family) => choose(tx, { player, family, store }));
    const seated = await changeMatch(saving, await readSeated(db, id), (game, _table, now) =>
      game.pool === 'challenge' || hasBegun(game) ? game : deal(game, now),
    );
    const { invitee, opponentId } = seated.game;
    if (invitee && !opponentId)
      await notify(db, { topic: 'invited', player: invitee, about: id }, index.status().time);
    return show(seated);
  }

  return [
    handle(api.quickMatch, (_input, asker) => seat(asker, seatRated)),
    handle(api.createChallenge, ({ invitee }, asker) =>
      seat(asker, (tx, sitter) => openChallenge(tx, sitter, invitee)),
    ),
    handle(api.joinChallenge, ({ id }, asker) =>
      seat(asker, async (tx, sitter) => joinChallenge(tx, sitter, await readSeated(tx, id))),
    ),
    handle(api.rematch, ({ id }, asker) =>
      seat(asker, async (tx, sitter) =>
        seatRematch(tx, sitter, await readOwn(tx, id, sitter.player)),
      ),
    ),
    handle(api.dealTrio, async ({ id }, { player }) =>
      show(
        await changeMatch(saving, await readOwn(db, id, player), (game, _table, now) =>
          deal(game, now),
        ),
      ),
    ),
    handle(api.playMatchTurn, async ({ id, turn, moves, deal: dealsNext }, { player }) => {
      const seated = await changeMatch(
        saving,
        await readOwn(db, id, player),
        (game, table, now) => {
          const played = play(game, table, turn, moves, now);
          return dealsNext && isFresh(played, turn, moves, now) ? deal(played, now) : played;
        },
      );
      return show(seated);
    }),
    handle(api.leaveMatch, async ({ id }, { player }) =>
      show(
        await changeMatch(saving, await readOwn(db, id, player), (game, _table, now) =>
          leave(game, now),
        ),
      ),
    ),
    handle(api.getOwnMatch, async ({ id }, { player }) => {
      const asked = await readSeated(db, id);
      const own = findOwn(asked, await findFamily(db, [player]));
      const seated = own && (own === asked.game ? asked : await readSeated(db, own.id));
      return { match: seated && show(await changeMatch(saving, seated)) };
    }),
  ];
}
