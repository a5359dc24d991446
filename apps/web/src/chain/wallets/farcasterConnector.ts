// A file of its own, so that the Farcaster SDK is loaded only inside Farcaster.
export { farcasterMiniApp } from '@farcaster/miniapp-wagmi-connector';
