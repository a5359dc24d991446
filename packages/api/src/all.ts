import type { Route } from './route.ts';
import * as routes from './routes/index.ts';

export const ROUTES: Route[] = /* @__PURE__ */ Object.values(routes);

/** The route that serves a path such as `games/1`, if there is one. */
export function findRoute(method: string, path: string): Route | undefined {
  return ROUTES.find((route) => {
    const pattern = new RegExp(`^${route.path.replace(/:\w+/g, '[^/?]+')}(\\?|$)`);
    return route.method === method.toLowerCase() && pattern.test(`/${path}`);
  });
}
