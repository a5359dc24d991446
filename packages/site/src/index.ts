export { readSiteConfig, type SiteConfig } from './config.ts';
export { loadEnvFile } from './env.ts';
export { HOME, withTags, type Unfurl } from './tags.ts';
