import { findRoute } from '@blokaz/api';
import * as v from 'valibot';
import type { Blokaz } from '../blokaz.ts';
import { sendRequest, type ServerRequest } from './callServer.ts';

interface Asking extends Pick<ServerRequest, 'query' | 'body' | 'token'> {
  /** By default it is `GET`, or `POST` if there is a body. */
  method?: 'PUT' | 'DELETE';
}

/** Like `callServer`, for a route that is named by its path under `/api/v1`, such as `games/1`. */
export function askServer<Answer>(
  blokaz: Pick<Blokaz, 'server'>,
  path: string,
  asking: Asking = {},
): Promise<Answer> {
  const method = asking.method ?? (asking.body ? 'POST' : 'GET');
  const schema = findRoute(method, path)?.answer ?? v.unknown();
  return sendRequest(blokaz, { ...asking, method, path }, schema) as Promise<Answer>;
}
