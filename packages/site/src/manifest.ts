import { INK } from '@blokaz/look';
import type { SiteConfig } from './config.ts';

/** What `/.well-known/farcaster.json` holds. Farcaster bans most signs from its text. */
export function farcasterManifest({
  siteUrl,
  serverUrl,
  network,
  accountAssociation,
}: SiteConfig): object {
  return {
    ...(accountAssociation && { accountAssociation }),
    miniapp: {
      version: '1',
      name: 'Blokaz',
      homeUrl: `${siteUrl}/`,
      iconUrl: `${siteUrl}/icon.png`,
      splashImageUrl: `${siteUrl}/splash.png`,
      splashBackgroundColor: INK,
      subtitle: 'The block puzzle with proof',
      description:
        'Clear lines and chain combos. Every ranked score is proved on Celo, with weekly leaderboards, tournaments and duels.',
      primaryCategory: 'games',
      tags: ['puzzle', 'blocks', 'celo', 'tournaments', 'duels'],
      tagline: 'Clear lines, chain combos',
      heroImageUrl: `${siteUrl}/og.png`,
      ogTitle: 'Blokaz',
      ogDescription: 'A block puzzle with scores proved on Celo.',
      ogImageUrl: `${siteUrl}/og.png`,
      ...(serverUrl && { webhookUrl: `${serverUrl}/api/v1/notifications/webhook` }),
      // Celo Sepolia is not on Farcaster's list of chains. Haptics are never required: the web client has none.
      ...(network?.name === 'celo' && { requiredChains: ['eip155:42220'] }),
    },
  };
}
