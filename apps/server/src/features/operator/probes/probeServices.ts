// Tries each outside service as the server and the app would use it. Nothing here sends a transaction.
import { beaconUrlsOf, getTokens } from '@blokaz/sdk';
import { readNetwork, type Env } from '@blokaz/site';
import { openDeployment, type Connection } from '../../../deployment.ts';
import { findClientOfKey, readUser } from '../../../farcaster/hub.ts';
import { readSettings, type Settings } from '../../../settings.ts';
import { probeBeacon } from './beacon.ts';
import { probe, type Finding } from './finding.ts';
import { probeNode } from './node.ts';
import { probeProxy, probeSite, readPage } from './site.ts';
import { probePermit, probeRates } from './tokens.ts';

/** Farcaster's own account, which every hub has. */
const KNOWN_FID = 1;

function probeHub(settings: Settings): Promise<Finding> {
  const fix = 'Name a hub that serves /v1/signersByFid in FARCASTER_HUB_URL.';
  return probe({ key: 'hub', name: 'Farcaster hub', fix }, async () => {
    const { username } = await readUser(settings, KNOWN_FID);
    await findClientOfKey(settings, KNOWN_FID, '0x');
    return username ? { text: 'It gives names and keys.' } : { text: 'It knows no names.', fix };
  });
}

export async function probeServices(connection: Connection, env: Env): Promise<Finding[]> {
  const settings = readSettings(env);
  const chain = await openDeployment(connection);
  const hasSite = Boolean(env.SITE_URL?.trim());
  const page = hasSite ? await readPage(settings).catch(() => undefined) : undefined;
  const forPages = page?.network?.rpcUrls ?? [];
  const urls = new Set([...readNetwork(env, 'server')!.rpcUrls, ...forPages]);
  const tokens = (await getTokens(chain, 'BlokzGame')).filter(({ isAllowed }) => isAllowed);

  // The beacon is timed and the hub has a short time limit, so each goes alone.
  const relays = beaconUrlsOf(settings, chain.chainId);
  const beacons = await Promise.all(relays.map((relay) => probeBeacon(chain, relay)));
  const hub = settings.hubUrl ? [await probeHub(settings)] : [];
  const others = await Promise.all([
    ...[...urls].map((url) => probeNode(chain, settings, url, forPages.includes(url))),
    ...tokens.map((token) => probePermit(chain, token)),
    probeRates(chain, tokens),
    ...(chain.server ? [probeProxy(chain.server, settings)] : []),
    ...(hasSite ? [probeSite(chain, settings)] : []),
  ]);
  return [...others, ...hub, ...beacons];
}
