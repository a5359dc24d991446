/** Runs work when it is woken, never twice at once. All who wake it during one run share the next. */
export function oneAtATime(
  work: () => Promise<unknown>,
  onFault: (error: unknown) => void,
): { wake(): void; finish(): Promise<void> } {
  let last: Promise<unknown> = Promise.resolve();
  let isQueued = false;
  return {
    wake() {
      if (isQueued) return;
      isQueued = true;
      last = last.then(() => ((isQueued = false), work())).catch(onFault);
    },
    finish: async () => void (await last),
  };
}
