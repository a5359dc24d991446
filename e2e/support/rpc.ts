import type { Page } from '@playwright/test';
import { answerWith, type Fault } from '../../packages/sdk/test/proxy.ts';
import type { World } from '../../packages/sdk/test/world.ts';

/** Gives each of a page's requests to the RPC whatever fault `choose` names at that moment. */
export async function troubleRpc(
  page: Page,
  world: World,
  choose: () => Fault | false | undefined,
) {
  await page.route('**/rpc', async (route) => {
    const fault = choose();
    if (!fault) return route.continue();
    const answer = await answerWith(world.url, route.request().postDataJSON(), fault).catch(
      () => undefined,
    );
    if (answer) await route.fulfill(answer);
    else if (fault !== 'hang') await route.abort();
  });
}
