export { createLog } from './log.ts';
export { startServer, type Server } from './server.ts';
export { connectChain, readSettings, type Settings } from './settings.ts';
export { checkDeployment } from './watch/checkup.ts';
export type { Condition } from './watch/condition.ts';
