// A wrapper to load on demand. In the bundled CLI, `import()` of the package itself gives only a default export.
export {
  createJsonFarcasterSignature,
  sendNotificationRequestSchema,
} from '@farcaster/miniapp-node';
