import * as v from 'valibot';
import { object } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../db/database.ts';
import { exportPlayer, forgetPlayer, type Holdings } from './data.ts';

export const dataRoutes = (db: Db, holdings: Holdings): Route[] => [
  route({
    method: 'get',
    path: '/me/data',
    summary: 'All that the server keeps about you, other than what is on the chain',
    input: object({}),
    answer: v.record(v.string(), v.unknown()),
    needsSignIn: 'wallet',
    perMinute: 20,
    handle: (_input, { player }) => exportPlayer(db, player, holdings),
  }),
  route({
    method: 'delete',
    path: '/me',
    summary: 'Deletes your data, and signs you out everywhere. The chain’s records stay',
    input: object({}),
    answer: v.object({}),
    needsSignIn: 'wallet',
    handle: (_input, { player }) => forgetPlayer(db, player, holdings).then(() => ({})),
  }),
];
