// What a report or a ruling is about.
import * as api from '@blokaz/api';
import { eq } from 'drizzle-orm';
import * as v from 'valibot';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findOwners } from '../../db/family.ts';
import { games, tournaments } from '../../db/schema/indexer.ts';
import type { Mark } from '../../db/schema/moderation.ts';
import { casters, profiles } from '../../db/schema/people.ts';
import { abouts } from '../../db/schema/tournaments.ts';
import { refusal, Refusal } from '../../http/refusal.ts';
import { withReviews } from '../coach/queue.ts';
import { findChosenNames } from '../people/chosenNames.ts';

/** The reported content as its owner supplied it, even if it has been hidden. */
type Evidence = Pick<
  api.AnswerOf<typeof api.getReportQueue>['items'][number],
  'player' | 'words' | 'picture' | 'game'
>;

function parse<Value>(
  schema: v.GenericSchema<string | bigint | number, Value> | v.GenericSchema<string, Value>,
  target: string,
): Value {
  const result = v.safeParse(schema, target);
  if (result.success) return result.output;
  throw refusal('bad-request.field', { field: 'target', rule: result.issues[0].message });
}

const missing = (kind: string, target: string): Refusal =>
  refusal('not-found.in-index', { kind, id: target });

async function findGame(db: Db, target: string): Promise<Mark & Evidence> {
  const gameId = parse(api.id, target);
  const [game] = await db.select().from(games).where(eq(games.id, gameId));
  if (!game) throw missing('game', target);
  const [reviewed] = await withReviews(db, [{ gameId }]);
  return {
    kind: 'game',
    target: String(gameId),
    player: game.player,
    words: [],
    game: { score: game.score, review: reviewed!.review },
  };
}

async function findSeries(db: Db, target: string): Promise<Mark & Evidence> {
  const [row] = await db
    .select()
    .from(tournaments)
    .leftJoin(abouts, eq(abouts.firstId, tournaments.firstId))
    .where(eq(tournaments.id, parse(api.id, target)));
  if (!row) throw missing('tournament', target);
  const { firstId, creator, state } = row.tournaments;
  const { description = '', link = '', sponsors = '', logo } = row.abouts ?? {};
  return {
    kind: 'tournament',
    target: String(firstId),
    player: creator,
    words: [state.terms.name, description, link, sponsors].filter(Boolean),
    picture: logo ? `data:image/png;base64,${logo}` : undefined,
  };
}

/**
 * Looks up a target, and returns it under its canonical id: a series' first round for any of its rounds, and the
 * parent wallet for a linked guest.
 */
export async function findTarget(db: Db, { kind, target }: Mark): Promise<Mark & Evidence> {
  if (kind === 'game') return findGame(db, target);
  if (kind === 'tournament') return findSeries(db, target);
  const [player] = (await findOwners(db, [parse(api.address, target)])) as [Address];
  const [row] = await db
    .select({ username: casters.username, picture: casters.picture })
    .from(profiles)
    .leftJoin(casters, eq(casters.fid, profiles.fid))
    .where(eq(profiles.address, player));
  const name = row?.username
    ? `@${row.username}`
    : (await findChosenNames(db, [player])).get(player)?.name;
  return {
    kind,
    target: player,
    player,
    words: name ? [name] : [],
    picture: row?.picture ?? undefined,
  };
}
