import type { Blokaz } from '@blokaz/sdk';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { getAddress } from 'viem';
import { arenaRoutes } from './features/tournaments/arena/routes.ts';
import { startSealer } from './features/tournaments/arena/sealer.ts';
import { openStage } from './features/tournaments/arena/stage.ts';
import { emptyIndex } from './indexer/empty.ts';
import { startIndex, type Index } from './indexer/follow.ts';
import { startChores } from './chores.ts';
import { aboutRoutes } from './features/tournaments/aboutRoutes.ts';
import { exportCups, forgetCups, pruneGates } from './features/tournaments/data.ts';
import { gateRoutes } from './features/tournaments/gateRoutes.ts';
import { seasonRoute } from './features/tournaments/season.ts';
import { dailyRoutes } from './features/daily/routes.ts';
import { exportDailies, forgetDailies } from './features/daily/tries.ts';
import { findStreak } from './features/daily/streaks.ts';
import type { Database, Db } from './db/database.ts';
import { deployments } from './db/schema/sponsor.ts';
import { openDeployment, type Deployment } from './deployment.ts';
import { createApp, type App } from './http/app.ts';
import { callerFinder } from './sponsor/callers.ts';
import { healthRoute } from './features/operator/health.ts';
import { startKeeper } from './keeper/keeper.ts';
import { exportReports, forgetReports } from './features/moderation/data.ts';
import { operatorRoutes } from './features/moderation/operatorRoutes.ts';
import { reportRoutes } from './features/moderation/reportRoutes.ts';
import { exportNotices, forgetNotices, pruneNotices } from './features/notifications/data.ts';
import { startNotifier, type Notifier } from './features/notifications/notifier.ts';
import { peopleChores } from './features/people/chores.ts';
import type { Holdings } from './features/people/data.ts';
import { dataRoutes } from './features/people/dataRoutes.ts';
import { playerRoutes } from './features/people/playerRoutes.ts';
import { ownRoutes } from './features/people/ownRoutes.ts';
import { progressRoutes } from './features/rewards/routes.ts';
import { sessionRoutes } from './features/people/sessionRoutes.ts';
import { duelRoutes } from './features/duels/routes.ts';
import { startFeed } from './indexer/feed.ts';
import { gameRoutes } from './features/classic/gameRoutes.ts';
import { tournamentRoutes } from './features/tournaments/listRoutes.ts';
import { weekRoutes } from './features/classic/weekRoutes.ts';
import { startReviewer } from './features/coach/reviewer.ts';
import type { Settings } from './settings.ts';
import { sponsorRoutes } from './sponsor/routes.ts';
import { startSponsor, type Sponsor } from './sponsor/sponsor.ts';
import { startAlerts } from './features/operator/alerts.ts';
import { createInspector } from './features/operator/inspector.ts';
import { watchRoutes } from './features/operator/routes.ts';

export interface Server {
  /** For `@hono/node-server`, alone or as part of another app. */
  routes: App;
  db: Db;
  index: Index;
  notifier: Notifier;
  sponsor?: Sponsor;
  /** Does now what a chore does each minute. */
  checkAlerts(): Promise<void>;
  stop(): Promise<void>;
}

interface ServerOptions {
  blokaz: Blokaz;
  settings: Settings;
  /** The folder that the build filled. */
  dist: URL;
  /** Where the database is kept, unless the settings name one. */
  data: string;
  log: Logger;
  /** Empties the index first. */
  reindex?: boolean;
}

/** What is kept about a player outside `people`, for them to download or delete. */
const HOLDINGS: Holdings = {
  notifications: { export: exportNotices, forget: forgetNotices },
  dailies: { export: exportDailies, forget: forgetDailies },
  reports: { export: exportReports, forget: forgetReports },
  tournaments: { export: exportCups, forget: forgetCups },
};

async function openDatabase({ settings, dist, data, log }: ServerOptions): Promise<Database> {
  const migrations = fileURLToPath(new URL('migrations', dist));
  return settings.databaseUrl
    ? (await import('./db/postgres.ts')).openPostgres(settings.databaseUrl, migrations, log)
    : (await import('./db/embedded.ts')).openEmbedded(data, migrations);
}

async function claimDatabase({ db }: Database, { chainId, addresses }: Deployment): Promise<void> {
  const game = getAddress(addresses.BlokzGame);
  await db.insert(deployments).values({ id: 1, chainId, game }).onConflictDoNothing();
  const [owner] = await db.select().from(deployments);
  if (owner!.chainId !== chainId || owner!.game !== game)
    throw new Error(
      `This database belongs to the BlokzGame at ${owner!.game} on chain ${owner!.chainId}. Give each deployment its own.`,
    );
}

/** Checks the chain, migrates the database, and takes up whatever was under way. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { settings, log } = options;
  const { sponsor: account, limits } = settings;
  const chain = await openDeployment(options.blokaz);
  const database = await openDatabase(options);
  const { db } = database;
  const stops = [database.close];
  async function stop(): Promise<void> {
    while (stops.length > 0) await stops.pop()!();
  }

  try {
    await claimDatabase(database, chain);
    if (options.reindex) await emptyIndex(db);
    const sponsor =
      account && startSponsor({ db, chain, account, sealer: settings.sealer!, limits, log });
    if (sponsor) stops.push(sponsor.stop);
    else log.warn('SPONSOR_KEY is not set, so this server pays no fees');
    const people = { db, chain, settings, log };
    const index = await startIndex({ db, chain, firstBlock: settings.firstBlock }, log);
    const feed = startFeed(db, index);
    stops.push(index.stop, feed.stop, startReviewer(people, index));
    const notifier = await startNotifier(people, index);
    stops.push(notifier.stop);
    const stage = openStage(people, index);
    const sealer = sponsor && startSealer(stage, sponsor);
    if (sealer) stops.push(sealer.stop, startKeeper(stage, sponsor));
    const inspect = createInspector(people, index, sponsor);
    const checkAlerts = await startAlerts(people, inspect);
    const chores = {
      alerts: { cron: '* * * * *', run: checkAlerts },
      'prune-notices': { cron: '37 * * * *', run: () => pruneNotices(db) },
      'prune-gates': { cron: '27 * * * *', run: () => pruneGates(db, index) },
      ...peopleChores(people),
      prune: { cron: '17 3 * * *', run: () => sponsor?.prune() },
      tidy: { cron: '47 * * * *', run: () => database.tidy?.() },
    };
    stops.push(await startChores(database, chores, log));
    const findCaller = await callerFinder(settings);
    const routes = [
      healthRoute(db, chain, index, sponsor),
      ...[gameRoutes, weekRoutes, tournamentRoutes, duelRoutes].flatMap((make) => make(db, index)),
      ...[...aboutRoutes(people), ...gateRoutes(people, index), seasonRoute(db, index)],
      ...arenaRoutes(stage, findCaller, sealer),
      ...[...reportRoutes(db), ...operatorRoutes(db), ...watchRoutes(people, index, inspect)],
      ...feed.routes,
      ...dailyRoutes(db),
      ...sessionRoutes(people),
      ...playerRoutes(db, findStreak),
      ...ownRoutes(db),
      ...progressRoutes(db),
      ...dataRoutes(db, HOLDINGS),
      ...notifier.routes,
      ...sponsorRoutes(sponsor, chain.chainId, findCaller),
    ];
    return {
      routes: createApp(routes, { settings, db, log }),
      db,
      index,
      notifier,
      sponsor,
      checkAlerts,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
