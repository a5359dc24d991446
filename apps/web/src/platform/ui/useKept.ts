import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';

const kept = new Map<string, unknown>();

/** Like `useState`, for a form's field. It is remembered while the page is open, so Back finds it as it was typed. */
export function useKept<T>(
  form: string,
  field: string,
  initial: T,
): [T, Dispatch<SetStateAction<T>>] {
  const key = `${form} ${field}`;
  const [value, setValue] = useState(() => (kept.has(key) ? (kept.get(key) as T) : initial));
  useEffect(() => void kept.set(key, value), [key, value]);
  return [value, setValue];
}

/** For a form that has been sent. */
export function forgetKept(form: string): void {
  for (const key of kept.keys()) if (key.startsWith(`${form} `)) kept.delete(key);
}
