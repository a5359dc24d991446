// This file exists to be loaded lazily. In the bundled command line, `import()` of the package itself gives only a
// default export.
export { parseWebhookEvent } from '@farcaster/miniapp-node';
