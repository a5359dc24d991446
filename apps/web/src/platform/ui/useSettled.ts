import { useEffect, useState } from 'react';

/** Debounces what is typed: returns it once the typing has paused for `ms`. */
export function useSettled<T>(text: T, ms: number, first = text): T {
  const [settled, setSettled] = useState(first);
  useEffect(() => {
    const timer = setTimeout(setSettled, ms, text);
    return () => clearTimeout(timer);
  }, [text, ms]);
  return settled;
}
