/**
 * Runs work when it is woken, never twice at once. All who wake it during one run share the next,
 * and its result, which is undefined after a fault.
 */
export function oneAtATime<T>(
  work: () => Promise<T>,
  onFault: (error: unknown) => void,
): { wake(): Promise<T | undefined>; finish(): Promise<void> } {
  let last: Promise<T | undefined> = Promise.resolve(undefined);
  let isQueued = false;
  return {
    wake() {
      if (isQueued) return last;
      isQueued = true;
      last = last.then(() => ((isQueued = false), work())).catch((error) => void onFault(error));
      return last;
    },
    finish: async () => void (await last),
  };
}
