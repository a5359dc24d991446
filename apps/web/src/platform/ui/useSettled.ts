import { useEffect, useState } from 'react';

/** Debounces text: returns it once the typing has paused for `ms`. */
export function useSettled(text: string, ms: number, first = text): string {
  const [settled, setSettled] = useState(first);
  useEffect(() => {
    const timer = setTimeout(setSettled, ms, text);
    return () => clearTimeout(timer);
  }, [text, ms]);
  return settled;
}
