// Plays one short ranked game as a new guest, as a first check that a deployment's parts work together.
import * as api from '@blokaz/api';
import { playRanked } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { createWalletClient, custom, withRetry } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';

/** The index gets this many seconds to show the game. */
const PATIENCE = 30;

/** Prints each step as it passes, and returns whether all did. */
export async function smoke(blokaz: sdk.Blokaz): Promise<boolean> {
  const account = privateKeyToAccount(generatePrivateKey());
  const guest = createWalletClient({
    account,
    chain: blokaz.client.chain,
    transport: custom(blokaz.client),
  });
  let game: { gameId: bigint; score: number };

  async function findInIndex(): Promise<void> {
    const { score } = await sdk.callServer(blokaz, api.getGame, { id: game.gameId });
    if (score !== game.score) throw new Error(`It has a score of ${score}, and not ${game.score}.`);
  }
  const steps: Record<string, () => Promise<unknown>> = {
    'The chain answers': () => sdk.getRoles(blokaz, 'BlokzGame'),
    'A guest signs in, as a program': async () => {
      const { token } = await sdk.signIn(blokaz, guest);
      await sdk.callServer(blokaz, api.updateMe, { isProgram: true }, token);
    },
    'The sponsor pays for a ranked game': async () =>
      (game = await playRanked(blokaz, guest, { trios: 1, relay: sdk.relayToSponsor(blokaz) })),
    'The index has its score': () => withRetry(findInIndex, { delay: 1000, retryCount: PATIENCE }),
  };
  for (const [name, step] of Object.entries(steps)) {
    const failure = await step().then(
      () => undefined,
      (error: Error) => (error.name === 'Error' ? error : sdk.explainError(error)),
    );
    console.log(failure ? `FAILED  ${name}: ${failure.message}` : `ok      ${name}`);
    if (failure) return false;
  }
  console.log(`Game ${game!.gameId} scored ${game!.score}.`);
  return true;
}
