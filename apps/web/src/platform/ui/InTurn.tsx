import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { inTurn } from '../inTurn.ts';

/** Shows each change of its children a few frames late, so that they are rendered and laid out in a frame of their own. */
export function InTurn({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(children);
  const latest = useRef(children);
  const [catchUp] = useState(() => () => flushSync(() => setShown(latest.current)));
  useLayoutEffect(() => {
    latest.current = children;
    if (children !== shown) inTurn(catchUp);
  });
  return shown;
}
