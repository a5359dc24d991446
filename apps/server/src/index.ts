export { checkDeployment } from './features/operator/checkup.ts';
export type { Condition } from './features/operator/condition.ts';
export { createLog } from './log.ts';
export { startServer, type Server } from './server.ts';
export { connectChain, readSettings, type Settings } from './settings.ts';
