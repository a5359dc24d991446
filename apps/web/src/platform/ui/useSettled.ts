import { useEffect, useState } from 'react';

/** What is being typed, once the typing has paused for this long. */
export function useSettled(text: string, ms: number, first = text): string {
  const [settled, setSettled] = useState(first);
  useEffect(() => {
    const timer = setTimeout(setSettled, ms, text);
    return () => clearTimeout(timer);
  }, [text, ms]);
  return settled;
}
