// What the server keeps of a tournament for its organiser.
import { askServer, type Blokaz, type Tournament } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';

export type Gate = 'farcaster' | 'list';

export interface About {
  description: string;
  link: string;
  sponsors: string;
  /** The version of its logo. */
  logo?: string;
  gate?: Gate;
}

/** @param signer Reads it again once that has been replaced. */
export function useAbout(id: bigint | undefined, signer?: string): UseQueryResult<About> {
  const isEnabled = Boolean(useBlokaz().server && id);
  return useRead(
    ['about', id, signer],
    (blokaz) => askServer<About>(blokaz, `tournaments/${id}/about`),
    {
      enabled: isEnabled,
    },
  );
}

export const hasPage = (about: About | undefined): about is About =>
  Boolean(about && (about.description || about.link || about.sponsors || about.logo));

export function logoUrl({ server }: Blokaz, { id, series }: Tournament, version: string): string {
  return `${server!.url}/api/v1/tournaments/${series?.firstId ?? id}/logo?version=${version}`;
}
