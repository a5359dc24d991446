import { getTournament, type LedgerName } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { erc20Abi } from 'viem';
import { readContract } from 'viem/actions';
import { formatExactly } from '../../../chain/money/tokens.tsx';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { parseId, useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { Choice, Field } from '../../../platform/ui/Field.tsx';
import { Card, Fold } from '../../../platform/ui/Page.tsx';
import { readAddress, readAmount } from '../../../platform/ui/typed.ts';
import { nameOf } from '../../tournaments/describe.ts';
import { Fuel } from './Fuel.tsx';
import { Power } from './Power.tsx';
import { Solvency } from './Solvency.tsx';
import { LEDGERS, useStatus, type Purse, type Status } from './status.ts';
import { Withdrawal } from './Withdrawal.tsx';

function Withdraw({ ledgers }: Status): ReactNode {
  const earned = ledgers.flatMap(({ name: ledger, tokens }) =>
    tokens.filter(({ revenue }) => revenue > 0n).map((purse) => ({ ledger, purse })),
  );
  if (earned.length === 0) return <p className="text-muted">There is no revenue to withdraw.</p>;
  const sums = earned.map(({ purse }) => formatExactly(purse.revenue, purse)).join(' and ');
  return (
    <Withdrawal
      name="withdraw"
      label="Send it to"
      sums={sums}
      subject={`All the revenue, which is ${sums} now,`}
      changesFor={(to) =>
        earned.map(({ ledger, purse }) => ({
          name: 'withdrawRevenue',
          ledger,
          token: purse.address,
          to,
        }))
      }
    >
      Withdraw
    </Withdrawal>
  );
}

function Fund({ purses }: { purses: Purse[] }): ReactNode {
  const [number, setNumber] = useState('');
  const [typed, setTyped] = useState('');
  const now = useChainNow(10);
  const id = parseId(number.replace(/^.*(\/t\/|#)/, ''));
  const { data: found } = useRead(['to fund', id], (blokaz) => getTournament(blokaz, id!), {
    enabled: id !== undefined,
  });
  const canTake =
    found && found.status === 'open' && now < found.terms.endTime && !found.terms.referee;
  const purse = canTake ? purses.find(({ address }) => address === found.terms.token) : undefined;
  const { value: amount, error } = purse ? readAmount(typed, purse) : {};
  const isWithin = Boolean(amount && amount <= purse!.weeklyPool);
  const pool = purse && `The weekly pool has ${formatExactly(purse.weeklyPool, purse)}.`;
  const isWrong = number.trim() !== '' && (id === undefined || (found !== undefined && !canTake));
  return (
    <>
      <Field
        label="Tournament"
        hint={found ? nameOf(found) : 'Its number or its link.'}
        value={number}
        error={isWrong ? 'Name a tournament that has not ended, and has no referee.' : undefined}
        onChange={setNumber}
      />
      <Field
        label="Amount"
        inputMode="decimal"
        disabled={!purse}
        hint={pool}
        value={typed}
        error={
          typed && !isWithin ? (error ?? (amount === 0n ? 'Enter more than 0.' : pool)) : undefined
        }
        onChange={setTyped}
      />
      <Power
        name="fund"
        changes={[{ name: 'sponsorFromWeeklyPool', tournamentId: id!, amount: amount! }]}
        warning={
          isWithin
            ? `${formatExactly(amount!, purse!)} joins the prizes of tournament ${id}, which must not have ended by then.`
            : undefined
        }
        onDone={() => setTyped('')}
      >
        Fund it
      </Power>
    </>
  );
}

function AllowToken(): ReactNode {
  const [typed, setTyped] = useState('');
  const [isAllowed, setAllowed] = useState(true);
  const { value: token, error } = readAddress(typed);
  const { data: symbol, isError } = useRead(
    ['symbol', token],
    ({ client }) =>
      readContract(client, { address: token!, abi: erc20Abi, functionName: 'symbol' }),
    { enabled: token !== undefined },
  );
  const effect = isAllowed
    ? 'is accepted from then on. It must be a plain stablecoin worth a dollar, which neither rebases nor takes a fee. Players need CELO of their own to use it, until Fuel is told its fee currency.'
    : 'takes no new deposits from then on, and still pays out. A sponsored tournament with a fee in it is refunded if its joining closes meanwhile.';
  return (
    <>
      <Field
        label="The token’s address"
        placeholder="0x…"
        hint={symbol}
        value={typed}
        error={
          typed ? (error ?? (isError ? 'No token answers at this address.' : undefined)) : undefined
        }
        onChange={setTyped}
      />
      <Choice
        label="For tournaments and duels"
        options={{ Allow: true, Delist: false }}
        value={isAllowed}
        onChange={setAllowed}
      />
      <Power
        name="token"
        changes={(Object.keys(LEDGERS) as LedgerName[]).map((ledger) => ({
          name: 'setTokenAllowed',
          ledger,
          token: token!,
          isAllowed,
        }))}
        warning={symbol && `${symbol}, at ${token}, ${effect}`}
      >
        {isAllowed ? 'Allow the token' : 'Delist the token'}
      </Power>
    </>
  );
}

export function Money(): ReactNode {
  return (
    <Loaded query={useStatus()}>
      {(status) => (
        <>
          {status.ledgers.map(({ name, tokens }) => (
            <Card key={name} title={LEDGERS[name]}>
              {tokens.map((purse) => (
                <Solvency key={purse.address} purse={purse} />
              ))}
            </Card>
          ))}
          <Fuel {...status} />
          <Fold title="Withdraw revenue">
            <Withdraw {...status} />
          </Fold>
          <Fold title="Fund a tournament from the weekly pool">
            <Fund purses={status.ledgers[0]!.tokens} />
          </Fold>
          <Fold title="Allow or delist a token">
            <AllowToken />
          </Fold>
        </>
      )}
    </Loaded>
  );
}
