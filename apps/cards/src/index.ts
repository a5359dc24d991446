export { artFilesIn } from './render.ts';
export { cardRoutes } from './routes.ts';
