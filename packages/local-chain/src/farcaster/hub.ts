import { Hono } from 'hono';
import type { Caster } from './casters.ts';

/** What a test can change while the hub runs. */
export interface HubState {
  casters: Caster[];
  /** The most messages on a page, whatever page size is requested. */
  pageSize: number;
  /** If set, every request fails with this status. */
  failure?: 429 | 500 | 503;
}

/**
 * For each route: its path, the function in `messages.ts` that makes its list, and
 * the list's field in the response.
 */
const LISTS = [
  ['userDataByFid', 'userData', 'messages'],
  ['linksByFid', 'links', 'messages'],
  ['verificationsByFid', 'verifications', 'messages'],
  ['signersByFid', 'signers', 'signers'],
] as const;

const hubError = (errCode: string, details: string): object => ({
  errCode,
  name: 'HubError',
  presentable: false,
  details,
});

/** The part of a hub's HTTP API that Blokaz reads. */
export function hubRoutes(state: HubState): Hono {
  const app = new Hono();
  for (const [path, make, field] of LISTS) {
    app.get(`/v1/${path}`, async (c) => {
      if (state.failure) return c.json(hubError('unavailable', 'Try again later'), state.failure);
      const { fid = '', pageSize = '1000', pageToken = '' } = c.req.query();
      const start = Number(Buffer.from(pageToken, 'base64').toString());
      if (!/^[1-9]\d*$/.test(fid) || !/^[1-9]\d*$/.test(pageSize) || !Number.isInteger(start))
        return c.json(
          hubError('bad_request.validation_failure', 'Invalid fid, pageSize or pageToken'),
          400,
        );
      const caster = state.casters.find((found) => found.fid === Number(fid));
      // Loaded on demand, since Farcaster's package takes a second to load.
      const all = caster ? await (await import('./messages.ts'))[make](caster) : [];
      const end = start + Math.min(Number(pageSize), state.pageSize);
      const nextPageToken = end < all.length ? Buffer.from(String(end)).toString('base64') : '';
      return c.json({ [field]: all.slice(start, end), nextPageToken });
    });
  }
  return app;
}
