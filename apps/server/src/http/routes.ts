import { explainError } from '@blokaz/sdk';
import type { HttpBindings } from '@hono/node-server';
import { sql } from 'drizzle-orm';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Logger } from 'pino';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { BaseError, stringify } from 'viem';
import { getBlockNumber } from 'viem/actions';
import type { Db } from '../db/database.ts';
import type { Deployment } from '../deployment.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import type { Sponsor } from '../sponsor/sponsor.ts';
import { callerFinder, findNetwork } from './callers.ts';
import { questionSchema, read, relaySchema } from './schemas.ts';

/** The longest game's score takes under 9 kB. */
const MOST_BYTES = 32_768;

export type Routes = Hono<{ Bindings: HttpBindings }>;

interface Parts {
  settings: Settings;
  chain: Deployment;
  db: Db;
  sponsor?: Sponsor;
  log: Logger;
}

/** JSON, in which a bigint is text. */
function answer(c: Context, body: object, status: ContentfulStatusCode = 200): Response {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  return c.body(stringify(body), status, headers);
}

function readJson(c: Context): Promise<unknown> {
  return c.req.json().catch(() => {
    throw new Refusal('bad-json', 'The body is not JSON.');
  });
}

function toRefusal(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  return error instanceof BaseError || explainError(error).code === 'offline'
    ? new Refusal('chain-down', 'The sponsor that pays network fees cannot reach the network.')
    : new Refusal('server-error', 'The sponsor that pays network fees has a fault.');
}

/** Everything under `/api/v1`. */
export async function createRoutes({ settings, chain, db, sponsor, log }: Parts): Promise<Routes> {
  const findCaller = await callerFinder(settings);
  const limiter = new RateLimiterMemory({ points: settings.rateLimit, duration: 60 });
  const noSponsor = new Refusal('no-sponsor', 'This site has no sponsor to pay network fees.');
  function requireSponsor(): Sponsor {
    if (!sponsor) throw noSponsor;
    return sponsor;
  }

  const app: Routes = new Hono<{ Bindings: HttpBindings }>().basePath('/api/v1');
  app.onError((err, c) => {
    const error = toRefusal(err);
    const about = { method: c.req.method, path: c.req.path, code: error.code };
    if (error === err) log.debug(about, 'Refused a request');
    else log.error({ ...about, err }, 'A request failed');
    return answer(c, { error }, error.status);
  });

  // Nothing here goes by a cookie, so any site may ask.
  app.use(cors({ maxAge: 86_400 }));
  app.use(async (c, next) => {
    await limiter.consume(findNetwork(c.env.incoming, settings)).catch((used: RateLimiterRes) => {
      const seconds = Math.ceil(used.msBeforeNext / 1000);
      c.header('Retry-After', String(seconds));
      const message = `The sponsor takes at most ${settings.rateLimit} requests a minute from one address.`;
      throw new Refusal('rate-limit', message, Math.floor(Date.now() / 1000) + seconds);
    });
    await next();
  });
  app.use(
    bodyLimit({
      maxSize: MOST_BYTES,
      onError() {
        throw new Refusal('too-large', `The body is over the limit of ${MOST_BYTES} bytes.`);
      },
    }),
  );

  app.get('/health', async (c) => {
    const [database, block, standing] = await Promise.allSettled([
      db.execute(sql`select 1`),
      getBlockNumber(chain.client, { cacheTime: 0 }),
      sponsor?.readStanding(),
    ]);
    const isUp = [database, block, standing].every(({ status }) => status === 'fulfilled');
    const health = {
      isUp,
      isDatabaseUp: database.status === 'fulfilled',
      chainId: chain.chainId,
      block: block.status === 'fulfilled' ? block.value : null,
      sponsor:
        standing.status === 'fulfilled'
          ? (standing.value ?? { refusal: noSponsor })
          : { refusal: toRefusal(standing.reason) },
    };
    return answer(c, health, isUp ? 200 : 503);
  });

  app.post('/relay', async (c) => {
    const { chainId, call, link, mayGoUnreserved } = read(relaySchema, await readJson(c));
    if (chainId !== chain.chainId)
      throw new Refusal(
        'wrong-chain',
        `This sponsor is for chain ${chain.chainId}, not ${chainId}.`,
      );
    const signed = call ? { call } : { link: link! };
    const caller = { ...(await findCaller(c.env.incoming)), mayGoUnreserved };
    return answer(c, await requireSponsor().relay(signed, caller), 202);
  });

  app.get('/sponsor', async (c) => {
    const question = read(questionSchema, c.req.query());
    if (!sponsor) return answer(c, { carries: false, refusal: noSponsor });
    return answer(c, await sponsor.quote(question, await findCaller(c.env.incoming)));
  });

  app.post('/reserves', async (c) => {
    const question = read(questionSchema, await readJson(c));
    return answer(c, await requireSponsor().reserve(question, await findCaller(c.env.incoming)));
  });

  app.all('*', ({ req }) => {
    throw new Refusal('not-found', `There is no such route for ${req.method}.`);
  });
  return app;
}
