export {
  isHttpUrl,
  readCountry,
  readNetwork,
  readNetworkName,
  readNoPaidContests,
  readSiteConfig,
  readSiteUrl,
  refuse,
} from './config.ts';
export type { Env, NoPaidContests, SiteConfig } from './config.ts';
export { loadSettings } from './env.ts';
export { farcasterManifest } from './manifest.ts';
export { settingsIn, withSettings, type PageSettings } from './page.ts';
export { HOME, withTags, type Unfurl } from './tags.ts';
