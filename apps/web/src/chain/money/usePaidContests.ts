import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import { NO_PAID_CONTESTS } from '../../platform/site.ts';
import { t } from '../../platform/words.ts';
import { useBlokaz, useRead } from '../reading/useRead.ts';

const NOT_HERE = t(
  'Entry fees and stakes are not offered where you are. Free play, claims and refunds all work.',
);
const NOT_KNOWN = t(
  'Entry fees and stakes depend on your country, which Blokaz’s server has not confirmed.',
);
const RETRY_MS = 15_000;

/** Why this player may not pay an entry fee or a stake, if they may not. The server decides, or else the page. */
export function useWhyNoPaidContests(isAsked: boolean): string | undefined {
  const { server } = useBlokaz();
  const { data } = useRead(['visitor'], (blokaz) => callServer(blokaz, api.getVisitor, {}), {
    enabled: isAsked && server !== undefined,
    refetchInterval: ({ state }) => !state.data && RETRY_MS,
  });
  if (!isAsked) return undefined;
  if (NO_PAID_CONTESTS === 'everywhere' || data?.hasPaidContests === false) return NOT_HERE;
  return !data && NO_PAID_CONTESTS.length > 0 ? NOT_KNOWN : undefined;
}
