// For loading on demand. In the bundled command line, `import()` of the package itself gives only a default.
export { createVerifyAppKeyWithHub, parseWebhookEvent } from '@farcaster/miniapp-node';
