import * as api from '@blokaz/api';
import { Readable } from 'node:stream';
import type { Db } from '../../db/database.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { PersonalData } from '../feature.ts';
import { exportPlayer, forgetPlayer } from './data.ts';

export const dataRoutes = (db: Db, others: PersonalData): Handler[] => [
  handle(api.exportMyData, async (_input, { player }) => {
    const pieces = Readable.from(exportPlayer(db, player, others), { objectMode: false });
    const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
    return new Response(Readable.toWeb(pieces) as ReadableStream, { headers });
  }),
  handle(api.deleteMe, (_input, { player }) => forgetPlayer(db, player, others).then(() => ({}))),
];
