// What the server stores about a tournament for its organiser: its description, link, logo and gate.
import * as api from '@blokaz/api';
import { callServer, urlOf, type Blokaz, type Tournament } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';

export type About = api.AnswerOf<typeof api.getAbout>;
export type Gate = NonNullable<About['gate']>;

/** @param signer The tournament's invite signer. It is part of the query's key, so replacing it causes a refetch. */
export function useAbout(id: bigint | undefined, signer?: string): UseQueryResult<About> {
  const isEnabled = Boolean(useBlokaz().server && id);
  return useRead(['about', id, signer], (blokaz) => callServer(blokaz, api.getAbout, { id: id! }), {
    enabled: isEnabled,
  });
}

export const hasPage = (about: About | undefined): about is About =>
  Boolean(about && (about.description || about.link || about.sponsors || about.logo));

export function logoUrl({ server }: Blokaz, { id, series }: Tournament, version: string): string {
  return urlOf(server!, api.getLogo, { id: series?.firstId ?? id, version });
}
