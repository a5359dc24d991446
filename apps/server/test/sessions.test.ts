import * as sdk from '@blokaz/sdk';
import { expect, test } from 'vitest';
import { startStage } from './stage.ts';

test('a wallet signs in, and its message opens one session', async () => {
  const { world, blokaz, signIn } = await startStage('PGlite');
  const token = await signIn(world.wallet(1));
  expect(await sdk.askServer(blokaz, 'me/data', { token })).toMatchObject({
    player: world.accounts[1],
  });
  await sdk.askServer(blokaz, 'me', { method: 'DELETE', token });
  await expect(sdk.askServer(blokaz, 'me/data', { token })).rejects.toMatchObject({
    code: 'signed-out',
  });
});
