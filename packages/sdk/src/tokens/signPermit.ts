import { domainSeparator, erc20Abi, parseAbi, type Address } from 'viem';
import { getChainId, getCode, readContract, simulateContract } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { PERMIT_DOMAINS } from '../networks.ts';
import { signFirst, type DatedSignature } from '../send/signFirst.ts';

interface Domain {
  name: string;
  version: string;
  chainId: number;
  verifyingContract: Address;
}

const PERMIT_ABI = /* @__PURE__ */ parseAbi([
  'function DOMAIN_SEPARATOR() view returns (bytes32)',
  'function nonces(address owner) view returns (uint256)',
  'function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s)',
]);

const TYPES = {
  Permit: [
    { name: 'owner', type: 'address' },
    { name: 'spender', type: 'address' },
    { name: 'value', type: 'uint256' },
    { name: 'nonce', type: 'uint256' },
    { name: 'deadline', type: 'uint256' },
  ],
} as const;

/**
 * The EIP-712 domain for a token's permits. It tries `PERMIT_DOMAINS`, and then the token's own name with version
 * 1 or 2. A candidate is used only if it hashes to the token's `DOMAIN_SEPARATOR()`.
 */
export async function getPermitDomain({ client }: Blokaz, address: Address): Promise<Domain> {
  const [chainId, name, separator] = await Promise.all([
    getChainId(client),
    readContract(client, { address, abi: erc20Abi, functionName: 'name' }),
    readContract(client, { address, abi: PERMIT_ABI, functionName: 'DOMAIN_SEPARATOR' }).catch(
      (error) => {
        if (explainError(error).code === 'offline') throw error;
      },
    ),
  ]);
  const listed = PERMIT_DOMAINS[chainId]?.[address.toLowerCase()];
  const found = [...(listed ? [listed] : []), ...['1', '2'].map((version) => ({ name, version }))]
    .map((known) => ({ ...known, chainId, verifyingContract: address }))
    .find((domain) => domainSeparator({ domain }) === separator);
  if (!found) throw new BlokazError(problem('no-permit', { token: name }));
  return found;
}

interface Allowance {
  token: Address;
  spender: Address;
  amount: bigint;
}

/** Throws if the token would refuse this permit. It sends nothing. */
export async function simulatePermit(
  { client }: Blokaz,
  owner: Address,
  { token, spender, amount }: Allowance,
  { deadline, v, r, s }: DatedSignature,
): Promise<void> {
  const args = [owner, spender, amount, deadline, v, r, s] as const;
  await simulateContract(client, { address: token, abi: PERMIT_ABI, functionName: 'permit', args });
}

/** Has the wallet sign an EIP-2612 permit that lets `spender` take exactly this amount. */
export async function signPermit(
  blokaz: Blokaz,
  wallet: Wallet,
  { token, spender, amount }: Allowance,
): Promise<DatedSignature> {
  const owner = wallet.account.address;
  const domain = await getPermitDomain(blokaz, token);
  const contract = { address: token, abi: PERMIT_ABI };
  const [nonce, code] = await Promise.all([
    readContract(blokaz.client, { ...contract, functionName: 'nonces', args: [owner] }),
    getCode(blokaz.client, { address: owner }),
  ]);
  const message = { owner, spender, value: amount, nonce };
  const permit = await signFirst(blokaz, wallet, {
    domain,
    types: TYPES,
    primaryType: 'Permit',
    message,
  });
  if (!code) return permit;

  // USDC asks an account that has code (EIP-7702) whether the signature is good, and some such code says no.
  await simulatePermit(blokaz, owner, { token, spender, amount }, permit).catch((cause) => {
    if (explainError(cause).code === 'offline') throw cause;
    throw new BlokazError(problem('no-permit.account', { token: domain.name }), { cause });
  });
  return permit;
}
