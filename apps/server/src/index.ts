export { checkDeployment } from './features/operator/checkup.ts';
export type { Condition } from './features/operator/condition.ts';
export type { Finding } from './features/operator/probes/finding.ts';
export { probeServices } from './features/operator/probes/probeServices.ts';
export { createLog } from './log.ts';
export { startServer, type Server } from './server.ts';
export { connectChain, readSettings, type Settings } from './settings.ts';
