// For loading on demand. In the bundled command line, `import()` of the package itself gives only a default.
export {
  createJsonFarcasterSignature,
  sendNotificationRequestSchema,
} from '@farcaster/miniapp-node';
