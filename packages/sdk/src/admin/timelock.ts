import {
  encodeAbiParameters,
  keccak256,
  parseAbiParameters,
  stringify,
  zeroHash,
  type Address,
  type Hex,
} from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { timelockAbi } from '../generated/adminAbis.ts';
import { getChainTime } from '../getChainTime.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { ledgerOf, stepOf, type Change } from './change.ts';
import { getRoles } from './getRoles.ts';

export interface Proposal {
  change: Change;
  /** Distinguishes this proposal from others for the same change. A timelock executes each proposal only once. */
  salt: Hex;
}

export interface ProposalState {
  stage: 'none' | 'queued' | 'ready' | 'done';
  /** Unix seconds, while it is `queued` or `ready`. */
  readyAt?: number;
}

type Verb = 'schedule' | 'execute';
type Operation = readonly [target: Address, value: bigint, data: Hex, predecessor: Hex, salt: Hex];

/** The timelock stores this in place of a timestamp once a proposal has been executed. */
const DONE = 1n;

function operationOf(blokaz: Blokaz, timelock: Address, { change, salt }: Proposal): Operation {
  const { to, data } = stepOf(blokaz, timelock, change);
  return [to, 0n, data!, zeroHash, salt];
}

const idOf = (operation: Operation): Hex =>
  keccak256(
    encodeAbiParameters(parseAbiParameters('address, uint256, bytes, bytes32, bytes32'), operation),
  );

async function findTimelock(blokaz: Blokaz, { change }: Proposal): Promise<Address> {
  const { owner, pendingOwner } = await getRoles(blokaz, ledgerOf(change));
  return change.name === 'acceptOwnership' && BigInt(pendingOwner) !== 0n ? pendingOwner : owner;
}

function readTime({ client }: Blokaz, address: Address, id: Hex): Promise<bigint> {
  return readContract(client, {
    address,
    abi: timelockAbi,
    functionName: 'getTimestamp',
    args: [id],
  });
}

export async function getProposal(blokaz: Blokaz, proposal: Proposal): Promise<ProposalState> {
  const timelock = await findTimelock(blokaz, proposal);
  const [time, now] = await Promise.all([
    readTime(blokaz, timelock, idOf(operationOf(blokaz, timelock, proposal))),
    getChainTime(blokaz),
  ]);
  if (time <= DONE) return { stage: time === DONE ? 'done' : 'none' };
  return { stage: time > now ? 'queued' : 'ready', readyAt: Number(time) };
}

const timeIs =
  (address: Address, id: Hex, test: (time: bigint) => boolean) =>
  async (chain: Blokaz): Promise<boolean> =>
    test(await readTime(chain, address, id));

export const proposing: Action<{
  verb: Verb;
  changes: Change[];
  salt: Hex;
  address: Address;
  delay: bigint;
}> = {
  name: 'timelock',
  plan: (blokaz, _from, { verb, changes, salt, address, delay }) =>
    changes.map((change) => {
      const operation = operationOf(blokaz, address, { change, salt });
      const timelock = { address, abi: timelockAbi };
      const id = idOf(operation);
      return verb === 'schedule'
        ? call(
            timelock,
            verb,
            [...operation, delay],
            timeIs(address, id, (time) => time > 0n),
          )
        : call(
            timelock,
            verb,
            operation,
            timeIs(address, id, (time) => time === DONE),
          );
    }),
};

export const withdrawing: Action<{ address: Address; id: Hex }> = {
  name: 'cancelProposal',
  plan: (_blokaz, _from, { address, id }) => [
    call(
      { address, abi: timelockAbi },
      'cancel',
      [id],
      timeIs(address, id, (time) => time === 0n),
    ),
  ],
};

type Options = Omit<SendOptions, 'relay'>;
/** Several changes become one proposal each, all with the same salt. */
type Asking = { change: Change | Change[]; salt: Hex } & Options;

function tell(
  verb: Verb,
  blokaz: Blokaz,
  wallet: Wallet,
  { change, salt, ...options }: Asking,
): Promise<Sent> {
  const changes = [change].flat();
  return send(blokaz, wallet, proposing, { verb, changes, salt }, options, async () => {
    const address = await findTimelock(blokaz, { change: changes[0]!, salt });
    for (const one of changes) {
      const { stage } = await getProposal(blokaz, { change: one, salt });
      if (verb === 'execute' && (stage === 'none' || stage === 'queued'))
        throw new BlokazError(problem('unknown.proposal-not-ready'));
      // Without this check, a salt that was already used would make the step look done, and nothing would be queued.
      if (verb === 'schedule' && stage === 'done')
        throw new BlokazError(problem('unknown.proposal-made'));
    }
    const delay = await readContract(blokaz.client, {
      address,
      abi: timelockAbi,
      functionName: 'getMinDelay',
    });
    return { address, delay };
  });
}

/** For a proposer: queues a change with the timelock that owns the contract, for its shortest delay. */
export function scheduleProposal(blokaz: Blokaz, wallet: Wallet, proposal: Asking): Promise<Sent> {
  return tell('schedule', blokaz, wallet, proposal);
}

/** Executes a queued proposal once its delay has passed. Anyone may call it. */
export function executeProposal(blokaz: Blokaz, wallet: Wallet, proposal: Asking): Promise<Sent> {
  return tell('execute', blokaz, wallet, proposal);
}

/**
 * For a proposer: cancels a proposal that has not been executed. Pass the timelock's own `id` to cancel a proposal
 * that was queued some other way.
 */
export function cancelProposal(
  blokaz: Blokaz,
  wallet: Wallet,
  asked: (Proposal | { id: Hex }) & Options,
): Promise<Sent> {
  const which = 'id' in asked ? { id: asked.id } : { change: asked.change, salt: asked.salt };
  const topic =
    asked.topic ?? stringify([blokaz.addresses.BlokzGame, wallet.account.address, 'cancel', which]);
  return send(blokaz, wallet, withdrawing, {}, { ...asked, topic }, async () => {
    const address =
      'id' in asked
        ? (await getRoles(blokaz, 'BlokzGame')).owner
        : await findTimelock(blokaz, asked);
    const id = 'id' in asked ? asked.id : idOf(operationOf(blokaz, address, asked));
    // Without this check, a proposal that does not exist would look as if it had been cancelled.
    if ((await readTime(blokaz, address, id)) === 0n)
      throw new BlokazError(problem('unknown.proposal-missing'));
    return { address, id };
  });
}
