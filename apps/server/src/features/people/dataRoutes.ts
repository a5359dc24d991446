import * as api from '@blokaz/api';
import type { Db } from '../../db/database.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { PersonalData } from '../feature.ts';
import { exportPlayer, forgetPlayer } from './data.ts';

export const dataRoutes = (db: Db, others: PersonalData): Handler[] => [
  handle(api.exportMyData, (_input, { player }) => exportPlayer(db, player, others)),
  handle(api.deleteMe, (_input, { player }) => forgetPlayer(db, player, others).then(() => ({}))),
];
