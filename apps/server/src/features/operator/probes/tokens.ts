// Whether each token takes our permits, and has a believable price for CELO.
import { signPermit, simulatePermit, type Token } from '@blokaz/sdk';
import { createWalletClient, custom, formatUnits } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import type { Deployment } from '../../../deployment.ts';
import { readPrice } from '../fuel.ts';
import { probe, type Finding } from './finding.ts';

/** Every token is a dollar, so a larger gap between their rates means that one is stale. */
const MOST_GAP = 0.1;

/** An empty key, made for this alone, signs the permit, and the token is only asked what it would do with it. */
export function probePermit(
  chain: Deployment,
  { address: token, symbol, decimals }: Token,
): Promise<Finding> {
  const fix = `Players with no CELO cannot pay in ${symbol}. Add its EIP-712 domain to the SDK’s PERMIT_DOMAINS, or delist it in /admin.`;
  return probe({ key: 'token', name: symbol, fix }, async () => {
    const account = privateKeyToAccount(generatePrivateKey());
    const wallet = createWalletClient({
      account,
      chain: chain.client.chain,
      transport: custom(chain.client),
    });
    const allowance = { token, spender: chain.addresses.BlokzGame, amount: 1n };
    await simulatePermit(
      chain,
      account.address,
      allowance,
      await signPermit(chain, wallet, allowance),
    );
    return { text: `It has ${decimals} decimals, and takes a permit.` };
  });
}

export function probeRates(chain: Deployment, tokens: Token[]): Promise<Finding> {
  const fix = 'Give each token its fee currency, as docs/fees.md says, or delist it in /admin.';
  return probe({ key: 'rates', name: 'Rate directory', fix }, async () => {
    const prices = await Promise.all(
      tokens.map(async ({ address, decimals }) =>
        Number(formatUnits((await readPrice(chain, address)) ?? 0n, decimals)),
      ),
    );
    const listed = tokens.map(({ symbol }, index) => `${prices[index]!.toPrecision(3)} ${symbol}`);
    const text = `A CELO sells for ${listed.join(', ')}.`;
    if (prices.includes(0)) return { text: `${text} A token has no rate.`, fix };
    if (Math.max(...prices) <= Math.min(...prices) * (1 + MOST_GAP)) return { text };
    return {
      text: `${text} These disagree, so one is stale.`,
      fix: 'Compare them with the market, and delist that token in /admin until its rate is right.',
    };
  });
}
