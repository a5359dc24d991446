import type { Change } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { Field } from '../../../platform/ui/Field.tsx';
import { readAddress } from '../../../platform/ui/typed.ts';
import { Power } from './Power.tsx';

interface WithdrawalProps {
  /** The name of the errand. */
  name: string;
  /** The label of the address field. */
  label: string;
  /** All that there is to take, in words. */
  sums: string;
  /** What the confirmation says will go. */
  subject?: string;
  changesFor(to: Address): Change[];
  children: string;
}

/** Asks for an address, and sends the operator's money there. */
export function Withdrawal({
  name,
  label,
  sums,
  subject = sums,
  changesFor,
  children,
}: WithdrawalProps): ReactNode {
  const [typed, setTyped] = useState('');
  const { value: to, error } = readAddress(typed);
  return (
    <>
      <Field
        label={label}
        placeholder="0x…"
        hint={`There is ${sums}.`}
        value={typed}
        error={typed ? error : undefined}
        onChange={setTyped}
      />
      <Power
        name={name}
        changes={changesFor(to!)}
        warning={to && `${subject} goes to ${to}. It cannot be called back.`}
      >
        {children}
      </Power>
    </>
  );
}
