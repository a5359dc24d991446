export { startAnvil, type Anvil } from './anvil.ts';
export { beaconRoutes, startBeacon } from './beacon.ts';
export { startChain, type LocalChain } from './chain.ts';
export { findFoundry } from './foundry.ts';
export { readGenesis } from './genesis.ts';
export { hostChain, type HostedChain } from './host.ts';
export { firstFit, playArena, playRanked } from './programs.ts';
