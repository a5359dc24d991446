import {
  encodeAbiParameters,
  keccak256,
  parseAbiParameters,
  zeroHash,
  type Address,
  type Hex,
} from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError } from '../errors.ts';
import { timelockAbi } from '../generated/adminAbis.ts';
import { getChainTime } from '../getChainTime.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { ledgerOf, stepOf, type Change } from './change.ts';
import { getRoles } from './getRoles.ts';

export interface Proposal {
  change: Change;
  /** Tells this proposal from any other for the same change. A timelock makes each only once. */
  salt: Hex;
}

export interface ProposalState {
  stage: 'none' | 'queued' | 'ready' | 'done';
  /** Unix seconds, while it is `queued` or `ready`. */
  readyAt?: number;
}

type Verb = 'schedule' | 'execute' | 'cancel';
type Operation = readonly [target: Address, value: bigint, data: Hex, predecessor: Hex, salt: Hex];

/** What the timelock holds in place of a time for a proposal that it has made. */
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

function readTime({ client }: Blokaz, address: Address, operation: Operation): Promise<bigint> {
  return readContract(client, {
    address,
    abi: timelockAbi,
    functionName: 'getTimestamp',
    args: [idOf(operation)],
  });
}

export async function getProposal(blokaz: Blokaz, proposal: Proposal): Promise<ProposalState> {
  const timelock = await findTimelock(blokaz, proposal);
  const [time, now] = await Promise.all([
    readTime(blokaz, timelock, operationOf(blokaz, timelock, proposal)),
    getChainTime(blokaz),
  ]);
  if (time <= DONE) return { stage: time === DONE ? 'done' : 'none' };
  return { stage: time > now ? 'queued' : 'ready', readyAt: Number(time) };
}

export const proposing: Action<Proposal & { verb: Verb; address: Address; delay: bigint }> = {
  name: 'timelock',
  plan(blokaz, _from, { verb, address, delay, ...proposal }) {
    const [timelock, operation] = [
      { address, abi: timelockAbi },
      operationOf(blokaz, address, proposal),
    ];
    const timeIs = (test: (time: bigint) => boolean) => async (chain: Blokaz) =>
      test(await readTime(chain, address, operation));
    if (verb === 'schedule')
      return [
        call(
          timelock,
          verb,
          [...operation, delay],
          timeIs((time) => time > 0n),
        ),
      ];
    if (verb === 'execute')
      return [
        call(
          timelock,
          verb,
          operation,
          timeIs((time) => time === DONE),
        ),
      ];
    return [
      call(
        timelock,
        verb,
        [idOf(operation)],
        timeIs((time) => time === 0n),
      ),
    ];
  },
};

type Asking = Proposal & Omit<SendOptions, 'relay'>;

function tell(
  verb: Verb,
  blokaz: Blokaz,
  wallet: Wallet,
  { change, salt, ...options }: Asking,
): Promise<Sent> {
  return send(blokaz, wallet, proposing, { verb, change, salt }, options, async () => {
    const [address, { stage }] = await Promise.all([
      findTimelock(blokaz, { change, salt }),
      getProposal(blokaz, { change, salt }),
    ]);
    // Left to the chain, a wrong cancel or a spent salt would pass for done.
    if (verb === 'cancel' && stage === 'none')
      throw new BlokazError(
        'unknown',
        'The timelock holds no such proposal. Check its change and salt.',
      );
    if (verb === 'execute' && (stage === 'none' || stage === 'queued'))
      throw new BlokazError(
        'unknown',
        'The timelock has no such proposal ready. Queue it, and wait out the delay.',
      );
    if (verb === 'schedule' && stage === 'done')
      throw new BlokazError(
        'unknown',
        'This proposal was made already. To repeat it, use a new salt.',
      );
    return {
      address,
      delay: await readContract(blokaz.client, {
        address,
        abi: timelockAbi,
        functionName: 'getMinDelay',
      }),
    };
  });
}

/** For a proposer: queues a change with the timelock that owns the contract, for its shortest delay. */
export function scheduleProposal(blokaz: Blokaz, wallet: Wallet, proposal: Asking): Promise<Sent> {
  return tell('schedule', blokaz, wallet, proposal);
}

/** For anyone, once it is ready. */
export function executeProposal(blokaz: Blokaz, wallet: Wallet, proposal: Asking): Promise<Sent> {
  return tell('execute', blokaz, wallet, proposal);
}

/** For a proposer, until it is made. */
export function cancelProposal(blokaz: Blokaz, wallet: Wallet, proposal: Asking): Promise<Sent> {
  return tell('cancel', blokaz, wallet, proposal);
}
