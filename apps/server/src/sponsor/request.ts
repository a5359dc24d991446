// Builds the transaction to send for a player's signed call, a guest's link to a parent, or one of the keeper's
// calls.
import * as sdk from '@blokaz/sdk';
import {
  encodeFunctionData,
  hashTypedData,
  keccak256,
  recoverAddress,
  size,
  toHex,
  type Address,
  type Hash,
  type Hex,
} from 'viem';
import { call as callNode, estimateGas, readContract, simulateContract } from 'viem/actions';
import type { Deployment } from '../deployment.ts';
import { refusal } from '../http/refusal.ts';
import { readListedCall } from './allowList.ts';
import type { Caller } from './context.ts';
import { entersPaidContest } from './paidContests.ts';
import { findPurpose, type Purpose } from './purpose.ts';

/**
 * The forwarder's overhead: the transaction's base cost, checking the signature, and storing a signer's first nonce.
 */
const FORWARDING_GAS = 75_000n;
/** The most that a byte of calldata costs, by EIP-7623. */
const BYTE_GAS = 40n;
const LINK_GAS = 250_000n;

export interface SponsorRequest {
  id: Hash;
  to: Address;
  data: Hex;
  value?: bigint;
  gas: bigint;
  deadline: number;
  /**
   * Reads the request's purpose from the chain. `slot` identifies the signer's nonce that it uses, so that
   * conflicting requests can be found. Throws if the forwarder expects a different nonce.
   */
  readPurpose(caller: Caller): Promise<Purpose & { slot: string }>;
  /** Simulates the inner call without the forwarder, which would hide the contract's own error. */
  tryDirectly(blockTag: 'latest' | 'pending'): Promise<unknown>;
}

export interface Link extends sdk.Parenting {
  naming: Hex;
  acceptance: Hex;
}

/** A call that the server makes on its own behalf, such as settling a tournament or sealing turns. */
export interface KeeperCall
  extends Pick<SponsorRequest, 'to' | 'data' | 'value'>, Pick<Purpose, 'share' | 'tank'> {
  /** Whose quotas it counts against, if it is made for one player. */
  quota?: { player: Address; caller: Caller };
  /** Distinguishes calls that have the same calldata, such as successive pages of one settlement. */
  step?: number;
  /** A fixed gas limit, for a call whose gas cannot be estimated reliably. */
  gas?: bigint;
}

/** Makes every check of a signed call that needs no RPC, and wraps the call for the forwarder. */
export async function wrapCall(chain: Deployment, signed: sdk.SignedCall): Promise<SponsorRequest> {
  const { client, addresses, forwarder } = chain;
  const { signature, ...message } = signed;
  const { from, to, nonce, deadline } = message;
  if (message.value !== 0n) throw refusal('not-listed.value');
  const call = readListedCall(addresses, to, message.data);
  if (message.gas > call.mostGas)
    throw refusal('too-much-gas', {
      name: call.functionName,
      most: call.mostGas,
      asked: message.gas,
    });
  const id = hashTypedData(sdk.describeSignedCall(message, chain));
  if ((await recoverAddress({ hash: id, signature }).catch(() => undefined)) !== from)
    throw refusal('bad-signature.call', { from });

  const request = { address: forwarder, abi: sdk.forwarderAbi } as const;
  const data = encodeFunctionData({ ...request, functionName: 'execute', args: [signed] });
  return {
    id,
    to: forwarder,
    data,
    deadline,
    // A call gets at most 63/64 of the gas that its caller has left.
    gas: FORWARDING_GAS + BYTE_GAS * BigInt(size(data)) + (message.gas * 64n) / 63n,
    async readPurpose({ isFreeOnly }) {
      if (isFreeOnly && (await entersPaidContest(chain, call))) throw refusal('no-paid-contests');
      const [purpose, next] = await Promise.all([
        findPurpose(chain, from, call),
        readContract(client, { ...request, functionName: 'nonces', args: [from] }),
      ]);
      if (next !== nonce) throw refusal('nonce-taken.call', { nonce, next });
      return { ...purpose, slot: `call:${from}:${nonce}` };
    },
    tryDirectly: (blockTag) =>
      simulateContract(client, {
        abi: call.abi,
        functionName: call.functionName,
        args: call.args,
        address: to,
        account: forwarder,
        dataSuffix: from,
        blockTag,
      }),
  };
}

/** A link is sent straight to `Parents`, which uses no forwarder and checks both signatures itself. */
export function wrapLink(
  { client, parents }: Deployment,
  link: Link,
  sponsor: Address,
): SponsorRequest {
  const { guest, parent, deadline, naming, acceptance } = link;
  // `Parents` needs no signature from the transaction's sender. If the sponsor were a guest's parent, anybody could
  // have it relay a link that hands the guest to another parent.
  if (parent === sponsor) throw refusal('not-listed.parent');
  const contract = { address: parents, abi: sdk.parentsAbi } as const;
  const args = [guest, parent, BigInt(deadline), naming, acceptance] as const;
  const call = { ...contract, functionName: 'setParent', args } as const;
  const data = encodeFunctionData(call);
  return {
    id: keccak256(data),
    to: parents,
    data,
    deadline,
    gas: LINK_GAS,
    async readPurpose() {
      const nonce = await readContract(client, {
        ...contract,
        functionName: 'nonces',
        args: [guest],
      });
      return { player: guest, share: 'free', slot: `link:${guest}:${nonce}` };
    },
    tryDirectly: (blockTag) => simulateContract(client, { ...call, blockTag }),
  };
}

/**
 * The request's id is the same throughout a five-minute window. So all instances share one transaction, and a call
 * that failed is not sent again until the next window.
 */
export async function wrapKeeperCall(
  { client }: Deployment,
  { to, data, value, step = 0, gas, quota, ...paying }: KeeperCall,
  { sponsor, now }: { sponsor: Address; now: number },
): Promise<SponsorRequest> {
  const request = { account: sponsor, to, data, value };
  const slot = `duty:${keccak256(data)}:${step}`;
  return {
    id: keccak256(toHex(`${slot}:${Math.floor(now / sdk.SIGNATURE_SECONDS)}`)),
    to,
    data,
    value,
    deadline: now + sdk.SIGNATURE_SECONDS,
    gas: gas ?? ((await estimateGas(client, { ...request, blockTag: 'latest' })) * 11n) / 10n,
    readPurpose: async () => ({
      ...paying,
      player: quota?.player ?? sponsor,
      slot,
      isKeepers: !quota,
    }),
    tryDirectly: (blockTag) => callNode(client, { ...request, blockTag }),
  };
}
