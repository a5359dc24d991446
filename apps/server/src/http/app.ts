import { READ, ROUTES, STATUSES, type Route } from '@blokaz/api';
import { describeApi } from '@blokaz/api/openapi';
import { explainError } from '@blokaz/sdk';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { BaseError, stringify, type Address } from 'viem';
import { findOutage } from '../db/outage.ts';
import { now } from '../services.ts';
import type { Settings } from '../settings.ts';
import type { Handler } from './handler.ts';
import { createLimiters, type Limiter } from './limits.ts';
import { findNetwork } from './network.ts';
import { Refusal, refusal } from './refusal.ts';

type Env = { Bindings: HttpBindings };
export type App = Hono<Env>;

interface AppOptions {
  settings: Settings;
  log: Logger;
  findSession(token: string): Promise<{ player: Address; isLimited: boolean } | undefined>;
}

/** A JSON response, with bigints written as strings. */
export function answer(body: unknown, status = 200): Response {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  return new Response(stringify(body), { status, headers });
}

export function toRefusal(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (findOutage(error)) return refusal('server-down.database');
  return error instanceof BaseError || explainError(error).code === 'offline'
    ? refusal('chain-down')
    : refusal('server-error');
}

/** Validates a request's input against the route's schema. A refusal names the first field that is wrong. */
async function readInput({ req }: Context, { method, input }: Route): Promise<unknown> {
  const given =
    method === 'get' || method === 'delete'
      ? req.query()
      : await req.json().catch(() => Promise.reject(refusal('bad-json')));
  const isObject = typeof given === 'object' && given !== null && !Array.isArray(given);
  const result = v.safeParse(input, isObject ? { ...given, ...req.param() } : null, {
    abortEarly: true,
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw path
    ? refusal('bad-request.field', { field: path, rule: issue.message })
    : refusal('bad-request.whole', { rule: issue.message });
}

async function requirePlayer(
  { req }: Context,
  { findSession, settings }: AppOptions,
  route: Route,
): Promise<Address> {
  const token = /^Bearer (\S+)$/i.exec(req.header('Authorization') ?? '')?.[1];
  const session = token && (await findSession(token));
  if (!session) throw refusal('signed-out');
  if (route.needsSignIn === 'operator' && !settings.operators.includes(session.player))
    throw refusal('not-operator');
  if (route.needsSignIn !== true && session.isLimited) throw refusal('needs-wallet.play-key');
  return session.player;
}

function limitSize(maxSize: number): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize,
    onError(c) {
      // The rest of the body is left unread, so the connection cannot be used again.
      c.header('Connection', 'close');
      throw refusal('too-large.body', { bytes: maxSize });
    },
  });
}

/** Serves every route of `@blokaz/api` under `/api/v1`, each within its limits. */
export function createApp(handlers: Handler[], options: AppOptions): App {
  const { settings, log } = options;
  const app: App = new Hono<Env>().basePath('/api/v1');
  app.onError((err, c) => {
    const error = toRefusal(err);
    const about = { method: c.req.method, path: c.req.path, code: error.code };
    if (error === err) log.debug(about, 'Refused a request');
    else log.error({ ...about, err }, 'A request failed');
    c.header('Cache-Control', 'no-store');
    if (error.code === 'rate-limit' && error.until)
      c.header('Retry-After', String(error.until - now()));
    return c.json({ error }, STATUSES[error.code]);
  });

  // No route uses cookies, so it is safe to allow every origin.
  app.use(cors({ maxAge: 86_400 }));

  const limiterOf = createLimiters(settings);
  const networkOf = (c: Context<Env>): string => findNetwork(c.env.incoming, settings);
  const limitRate =
    (limiter: Limiter): MiddlewareHandler<Env> =>
    (c, next) =>
      limiter.admit(networkOf(c)).then(next);

  for (const route of ROUTES) {
    const { method, path, limits, needsSignIn, status } = route;
    const handler = handlers.find((one) => one.route === route);
    if (!handler) throw new Error(`No feature handles the route ${method.toUpperCase()} ${path}.`);
    const limiter = limiterOf(limits);
    const charge = typeof limits.stores === 'string' ? 0 : limits.stores.bytes;

    app.on(method, path, limitRate(limiter), limitSize(limits.bytes), async (c) => {
      const player = needsSignIn && (await requirePlayer(c, options, route));
      const input = await readInput(c, route);
      const network = networkOf(c);
      const store = limiter.storeFor(network);
      if (charge) await store(charge);
      const result = await handler
        .run(input, { request: c.env.incoming, network, store, player: player! })
        .catch(async (error) => {
          // A refused request has stored nothing.
          if (charge && error instanceof Refusal) await store(-charge);
          throw error;
        });
      return result instanceof Response ? result : answer(result, status);
    });
  }

  const description = stringify(describeApi());
  app.use(limitRate(limiterOf(READ)));
  app.get('/openapi.json', (c) => c.body(description, 200, { 'Content-Type': 'application/json' }));
  app.all('*', ({ req }) => {
    throw refusal('not-found.route', { method: req.method });
  });
  return app;
}
