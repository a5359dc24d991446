import type { ReactNode } from 'react';
import { Note } from '../../platform/ui/states.tsx';
import { useErrand } from '../sending/useErrand.ts';
import { useWhyNoPaidContests } from './usePaidContests.ts';

interface PaidEntryProps {
  /** The entry fee or the stake. */
  price: bigint | undefined;
  /** The name of the errand that enters. One that is under way is still shown. */
  name: string;
  children: ReactNode;
}

/** Shows the controls that open or enter a contest, unless it has a price and the operator has turned such contests off. */
export function PaidEntry({ price, name, children }: PaidEntryProps): ReactNode {
  const why = useWhyNoPaidContests(Boolean(price));
  const { isUnderWay } = useErrand(name);
  return why && !isUnderWay ? <Note tone="warning">{why}</Note> : children;
}
