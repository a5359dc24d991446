import type { Context, Feature } from '../feature.ts';
import { aboutRoutes } from './aboutRoutes.ts';
import type { ArenaContext } from './arena/context.ts';
import { arenaRoutes } from './arena/routes.ts';
import { startSealer } from './arena/sealer.ts';
import { exportOrganising, forgetOrganising, pruneGates } from './data.ts';
import { gateRoutes } from './gateRoutes.ts';
import { houseCupRoute } from './houseCup.ts';
import { tournamentRoutes } from './listRoutes.ts';
import { seasonRoute } from './season.ts';

export function tournamentsFeature(context: Context, arenas: ArenaContext): Feature {
  const { db, index, sponsor, findCaller } = context;
  const sealer = sponsor && startSealer(arenas, sponsor);
  return {
    handlers: [
      ...tournamentRoutes(db, index),
      seasonRoute(db, index),
      houseCupRoute(context),
      ...aboutRoutes(context),
      ...gateRoutes(context, index),
      ...arenaRoutes(arenas, findCaller, sealer),
    ],
    chores: { 'prune-gates': { cron: '27 * * * *', run: () => pruneGates(db, index) } },
    personalData: { tournaments: { export: exportOrganising, forget: forgetOrganising } },
    stop: sealer?.stop,
  };
}
