export { artFilesIn } from './render.ts';
export { cardRoutes, type CardSite } from './routes.ts';
