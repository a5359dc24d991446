import type { IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { getAddress } from 'viem';
import { startChores } from './chores.ts';
import type { Database, Db } from './db/database.ts';
import { deployments } from './db/schema/sponsor.ts';
import { openDeployment, type Connection, type Deployment } from './deployment.ts';
import { claimsFeature } from './features/claims/feature.ts';
import { classicFeature } from './features/classic/feature.ts';
import { coachFeature } from './features/coach/feature.ts';
import { dailyFeature } from './features/daily/feature.ts';
import { findStreak } from './features/daily/streaks.ts';
import { duelsFeature } from './features/duels/feature.ts';
import type { Feature } from './features/feature.ts';
import { moderationFeature } from './features/moderation/feature.ts';
import { notificationsFeature } from './features/notifications/feature.ts';
import type { Notifier } from './features/notifications/notifier.ts';
import { operatorFeature } from './features/operator/feature.ts';
import { peopleFeature } from './features/people/feature.ts';
import { findSession } from './features/people/sessions.ts';
import { rewardsFeature } from './features/rewards/feature.ts';
import { openArenas } from './features/tournaments/arena/context.ts';
import { tournamentsFeature } from './features/tournaments/feature.ts';
import { trophiesFeature } from './features/trophies/feature.ts';
import { versusFeature } from './features/versus/feature.ts';
import { createApp, type App } from './http/app.ts';
import { createLimiters } from './http/limits.ts';
import { findNetwork } from './http/network.ts';
import { emptyIndex } from './indexer/empty.ts';
import { startFeed } from './indexer/feed.ts';
import { startIndex, type Index } from './indexer/follow.ts';
import { startKeeper } from './keeper/keeper.ts';
import type { Settings } from './settings.ts';
import { callerFinder } from './sponsor/callers.ts';
import { sponsorRoutes } from './sponsor/routes.ts';
import { startSponsor, type Sponsor } from './sponsor/sponsor.ts';

/** Each card reads the chain through the server's own nodes. */
const CARDS = { perMinute: 120, bytes: 0, stores: 'nothing' } as const;

export interface Server {
  /** For `@hono/node-server`, alone or as part of another app. */
  routes: App;
  /** Counts a request for a link's card, and throws if its address has made too many. */
  admitCard(request: IncomingMessage): Promise<void>;
  db: Db;
  index: Index;
  notifier: Pick<Notifier, 'flush'>;
  sponsor?: Sponsor;
  /** Runs the alerts' check now. A chore also runs it each minute. */
  checkAlerts(): Promise<void>;
  stop(): Promise<void>;
}

interface ServerOptions {
  blokaz: Connection;
  settings: Settings;
  /** The build's output folder, which holds the migrations, the catalogues and an empty database. */
  dist: URL;
  /** Migrations to use in place of the build's. */
  migrations?: URL;
  /** The folder for the embedded database, used if `DATABASE_URL` is not set. */
  data: string;
  log: Logger;
  /** Empties the index first. */
  reindex?: boolean;
}

async function openDatabase(options: ServerOptions): Promise<Database> {
  const { settings, dist, data, log } = options;
  const migrations = fileURLToPath(options.migrations ?? new URL('migrations', dist));
  const empty = fileURLToPath(new URL('database.tgz', dist));
  return settings.databaseUrl
    ? (await import('./db/postgres.ts')).openPostgres(settings.databaseUrl, migrations, log)
    : (await import('./db/embedded.ts')).openEmbedded(data, migrations, empty);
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

/** Checks the chain, migrates the database, and resumes any unfinished work. */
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
    const services = { db, chain, settings, log };
    const index = await startIndex({ db, chain, firstBlock: settings.firstBlock }, log);
    stops.push(index.stop);
    const findCaller = await callerFinder(settings);
    const context = { ...services, index, sponsor, findCaller };
    const arenas = openArenas(services, index);
    const keeper = sponsor && startKeeper(arenas, sponsor);
    if (keeper) stops.push(keeper.stop);

    const features: Feature[] = [];
    function add<Added extends Feature>(feature: Added): Added {
      features.push(feature);
      if (feature.stop) stops.push(feature.stop);
      return feature;
    }
    add(startFeed(context));
    add({
      handlers: sponsorRoutes(sponsor, chain.chainId, findCaller),
      chores: { prune: { cron: '17 3 * * *', run: () => sponsor?.prune() } },
    });
    add({ chores: { tidy: { cron: '47 * * * *', run: () => database.tidy?.() } } });
    add(classicFeature(context, keeper?.wake));
    add(dailyFeature(context));
    add(await versusFeature(context));
    add(coachFeature(context));
    add(rewardsFeature(context));
    add(duelsFeature(context));
    add(tournamentsFeature(context, arenas));
    add(claimsFeature(context));
    add(trophiesFeature(context));
    add(moderationFeature(context));
    const notifier = add(await notificationsFeature(context, new URL('locales/', options.dist)));
    const { checkAlerts } = add(await operatorFeature(context));
    // Added last, since downloading or deleting a profile needs every other feature's `personalData`.
    const personalData = Object.assign({}, ...features.map((feature) => feature.personalData));
    add(await peopleFeature(context, { personalData, findStreak }));

    const chores = Object.assign({}, ...features.map((feature) => feature.chores));
    stops.push(await startChores(database, chores, log));
    const handlers = features.flatMap((feature) => feature.handlers ?? []);
    const routes = createApp(handlers, {
      settings,
      log,
      findSession: (token) => findSession(db, token),
    });
    const cards = createLimiters(settings)(CARDS);
    const admitCard: Server['admitCard'] = (request) => cards.admit(findNetwork(request, settings));
    return { routes, admitCard, db, index, notifier, sponsor, checkAlerts, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
