import { explainError } from '@blokaz/sdk';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { Logger } from 'pino';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { BaseError, stringify, type Address } from 'viem';
import type { Route } from './route.ts';
import type { Db } from '../db/database.ts';
import { findSession } from '../features/people/sessions.ts';
import { Refusal } from './refusal.ts';
import type { Settings } from '../settings.ts';
import { findNetwork } from '../sponsor/callers.ts';
import { describeApi } from './openapi.ts';

/** The longest game's score takes under 9 kB. */
const MOST_BYTES = 32_768;

type Env = { Bindings: HttpBindings };
export type App = Hono<Env>;

/** JSON, in which a bigint is text. */
export function answer(body: unknown, status = 200): Response {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  return new Response(stringify(body), { status, headers });
}

export function toRefusal(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  return error instanceof BaseError || explainError(error).code === 'offline'
    ? new Refusal('chain-down', 'Blokaz’s server cannot reach the network.')
    : new Refusal('server-error', 'Blokaz’s server has a fault.');
}

/** Checks a request's input, and refuses it with the name of the first thing that is wrong. */
async function readInput({ req }: Context, { method, input }: Route): Promise<unknown> {
  const given =
    method === 'get' || method === 'delete'
      ? req.query()
      : await req
          .json()
          .catch(() => Promise.reject(new Refusal('bad-json', 'The body is not JSON.')));
  const isObject = typeof given === 'object' && given !== null && !Array.isArray(given);
  const result = v.safeParse(input, isObject ? { ...given, ...req.param() } : null, {
    abortEarly: true,
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new Refusal('bad-request', `${path ? `"${path}"` : 'The request'} ${issue.message}.`);
}

async function requirePlayer(
  { req }: Context,
  db: Db,
  { operators }: Settings,
  route: Route,
): Promise<Address> {
  const token = /^Bearer (\S+)$/i.exec(req.header('Authorization') ?? '')?.[1];
  const session = token && (await findSession(db, token));
  if (!session) throw new Refusal('signed-out', 'Sign in first.');
  if (route.needsSignIn === 'operator' && !operators.includes(session.player))
    throw new Refusal('not-operator', 'This server has not been told to trust your account.');
  if (route.needsSignIn !== true && session.isLimited)
    throw new Refusal('needs-wallet', 'A play key may not do this. Sign in with your wallet.');
  return session.player;
}

function limitRate(points: number, settings: Settings): MiddlewareHandler<Env> {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return async (c, next) => {
    await limiter.consume(findNetwork(c.env.incoming, settings)).catch((used: RateLimiterRes) => {
      const seconds = Math.ceil(used.msBeforeNext / 1000);
      c.header('Retry-After', String(seconds));
      const message = `Blokaz’s server takes at most ${points} such requests a minute from one address.`;
      throw new Refusal('rate-limit', message, Math.floor(Date.now() / 1000) + seconds);
    });
    await next();
  };
}

function limitSize(maxSize = MOST_BYTES): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize,
    onError(c) {
      // The rest of the body is left unread, so the connection cannot be used again.
      c.header('Connection', 'close');
      throw new Refusal('too-large', `The body is over the limit of ${maxSize} bytes.`);
    },
  });
}

/** Serves routes under `/api/v1`, each with a limit of size and of rate, and describes them. */
export function createApp(
  routes: Route[],
  { settings, db, log }: { settings: Settings; db: Db; log: Logger },
): App {
  const app: App = new Hono<Env>().basePath('/api/v1');
  app.onError((err, c) => {
    const error = toRefusal(err);
    const about = { method: c.req.method, path: c.req.path, code: error.code };
    if (error === err) log.debug(about, 'Refused a request');
    else log.error({ ...about, err }, 'A request failed');
    c.header('Cache-Control', 'no-store');
    return c.json({ error }, error.status);
  });

  // Nothing here goes by a cookie, so any site may ask.
  app.use(cors({ maxAge: 86_400 }));

  for (const route of routes) {
    const { method, path, perMinute = settings.rateLimit, needsSignIn, status } = route;
    // Each has a limit of its own, so that pages which watch a busy board cannot hold up a neighbour's moves.
    app.on(method, path, limitRate(perMinute, settings), limitSize(route.mostBytes), async (c) => {
      const player = needsSignIn && (await requirePlayer(c, db, settings, route));
      const asker = { request: c.env.incoming, player: player! };
      const result = await route.handle(await readInput(c, route), asker);
      return result instanceof Response ? result : answer(result, status);
    });
  }
  const description = describeApi(routes);
  app.use(limitRate(settings.rateLimit, settings));
  app.get('/openapi.json', () => answer(description));
  app.all('*', ({ req }) => {
    throw new Refusal('not-found', `There is no such route for ${req.method}.`);
  });
  return app;
}
