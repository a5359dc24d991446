import { getNewestRound } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { parseId, useRead } from '../../chain/reading/useRead.ts';
import { Page } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';

/** A series' one link. It opens the newest round, with any invite that the link holds. */
export function SeriesScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  const query = useRead(['newest round', id], (blokaz) => getNewestRound(blokaz, id), {
    gcTime: 0,
  });
  return (
    <Page title={t('Tournament')} back="/tournaments">
      <Loaded query={query}>
        {(newest) => <Redirect replace to={`/t/${newest}${location.hash}`} />}
      </Loaded>
    </Page>
  );
}
