import type { World } from '../packages/sdk/test/world.ts';

export async function benchReview(world: World) {
  void world;
}
