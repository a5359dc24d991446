export { isHttpUrl, readNetwork, readSiteConfig, readSiteUrl, refuse } from './config.ts';
export type { Env, SiteConfig } from './config.ts';
export { loadEnvFile } from './env.ts';
export { HOME, withTags, type Unfurl } from './tags.ts';
