// What a visitor and Farcaster find at the deployment's public addresses.
import * as api from '@blokaz/api';
import { NETWORKS, urlOf } from '@blokaz/sdk';
import { settingsIn, type PageSettings } from '@blokaz/site';
import * as v from 'valibot';
import type { Deployment } from '../../../deployment.ts';
import type { Settings } from '../../../settings.ts';
import { get, probe, type Finding } from './finding.ts';

/** Reserved for documentation, so it is nobody's. */
const FALSE_ADDRESS = '203.0.113.7';
const PUBLISH = 'Publish the site again with this deployment’s settings.';

const manifestSchema = v.object({
  accountAssociation: v.optional(v.object({ payload: v.string() })),
  miniapp: v.object({
    homeUrl: v.string(),
    iconUrl: v.string(),
    webhookUrl: v.optional(v.string()),
  }),
});

export const readPage = async ({ siteUrl }: Settings): Promise<PageSettings | undefined> =>
  settingsIn(await (await get(siteUrl)).text());

export function probeProxy(
  server: NonNullable<Deployment['server']>,
  settings: Settings,
): Promise<Finding> {
  const about = {
    key: 'proxy',
    name: 'Proxy',
    fix: 'Have it pass /api/ to the server, and never buffer /api/v1/changes.',
  };
  const visit = async (
    headers?: Record<string, string>,
  ): Promise<api.AnswerOf<typeof api.getVisitor>> =>
    v.parse(
      api.getVisitor.answer,
      await (await get(urlOf(server, api.getVisitor, {}), { headers })).json(),
    );

  return probe(about, async () => {
    const { network, isForwarded, country } = await visit();
    // The server speaks only http, so an https address has a proxy in front of it.
    if (!isForwarded && server.url.startsWith('https:'))
      return {
        text: `The server takes this visitor for ${network}, so all players share one quota.`,
        fix: `Have the proxy set X-Forwarded-For, and name it in TRUSTED_PROXIES.`,
      };
    if (
      isForwarded &&
      (await visit({ 'X-Forwarded-For': FALSE_ADDRESS })).network === FALSE_ADDRESS
    )
      return {
        text: 'A visitor can choose the address by which they are counted.',
        fix: 'Name only the proxy in TRUSTED_PROXIES, and have it replace X-Forwarded-For.',
      };
    if (settings.countryHeader && !country)
      return {
        text: 'The server is told no country, so it offers paid contests to nobody.',
        fix: `Have the proxy set ${settings.countryHeader}.`,
      };
    const stream = (await get(urlOf(server, api.streamChanges, {}))).body!.getReader();
    await stream.read();
    await stream.cancel();
    return {
      text: `The server takes this visitor for ${network}${country ? `, in ${country}` : ''}, and its stream gets through.`,
    };
  });
}

export function probeSite(
  { addresses, server, chainId }: Deployment,
  settings: Settings,
): Promise<Finding> {
  const { siteUrl, noPaidContests } = settings;
  const about = {
    key: 'site',
    name: 'Site',
    fix: 'Check SITE_URL, its DNS record and its certificate.',
  };
  return probe(about, async () => {
    const page = await readPage(settings);
    if (page?.network?.addresses.BlokzGame !== addresses.BlokzGame)
      return { text: `The page at ${siteUrl} is not for these contracts.`, fix: PUBLISH };
    if (String(page.noPaidContests) !== String(noPaidContests))
      return {
        text: 'The page has another NO_PAID_CONTESTS, which counts while the server is down.',
        fix: PUBLISH,
      };

    const published = await (await get(`${siteUrl}/.well-known/farcaster.json`)).json();
    const { miniapp, accountAssociation } = v.parse(manifestSchema, published);
    if (miniapp.homeUrl !== `${siteUrl}/` || (server && !miniapp.webhookUrl))
      return { text: 'Its manifest names another site, or no server.', fix: PUBLISH };
    await get(miniapp.iconUrl, { method: 'HEAD' });
    if (accountAssociation)
      return { text: 'Its page and its signed manifest are for this deployment.' };
    const text = 'Its page and its manifest are for this deployment. The manifest is not signed.';
    // Farcaster's wallet offers no other network.
    return chainId === NETWORKS.celo.id
      ? {
          text,
          fix: 'Sign the domain in Farcaster’s manifest tool, and set the three FARCASTER_ values.',
        }
      : { text };
  });
}
