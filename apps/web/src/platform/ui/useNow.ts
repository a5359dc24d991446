import { useEffect, useState } from 'react';

export function unixNow(): number {
  return Math.floor(Date.now() / 1000);
}

/** This device's clock in unix seconds, read again every `everySeconds`. */
export function useNow(everySeconds = 1): number {
  const [now, setNow] = useState(unixNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(unixNow()), everySeconds * 1000);
    return () => clearInterval(timer);
  }, [everySeconds]);
  return now;
}
