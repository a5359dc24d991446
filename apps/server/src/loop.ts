// All of the server's repeated work is a loop, which every instance runs, or a chore (`chores.ts`), which only one
// does.
import type { Logger } from 'pino';

/** While a loop keeps failing, one failure in this many is logged. */
const LOG_EVERY = 60;

export interface Loop<Result> {
  /**
   * Runs the work now, or as soon as the current run ends. All calls made during one run share the next run's result.
   */
  runNow(): Promise<Result | undefined>;
  /** Runs the work after this long at the latest. */
  runWithin(ms: number): void;
  isScheduled(): boolean;
  /** Prevents further runs, and resolves once the current one has ended. */
  stop(): Promise<void>;
}

interface LoopOptions<Result> {
  /** For the log, such as `The keeper`. */
  name: string;
  log: Logger;
  /** `signal` aborts when the loop is stopped. */
  work(signal: AbortSignal): Promise<Result>;
  /**
   * The milliseconds until the next run, given the last run's result, which is undefined if it failed. If this option
   * is set, the loop starts at once. Otherwise the work runs only on `runNow` or `runWithin`.
   */
  restAfter?(result: Result | undefined): number;
}

/** Runs work again and again, but never twice at once. A failure is logged, and does not end the loop. */
export function startLoop<Result>({
  name,
  log,
  work,
  restAfter,
}: LoopOptions<Result>): Loop<Result> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let lastRun: Promise<Result | undefined> = Promise.resolve(undefined);
  let isQueued = false;
  let next: { at: number; timer: NodeJS.Timeout } | undefined;
  let failures = 0;

  function unschedule(): void {
    clearTimeout(next?.timer);
    next = undefined;
  }

  async function run(): Promise<Result | undefined> {
    isQueued = false;
    unschedule();
    if (signal.aborted) return undefined;
    let result: Result | undefined;
    try {
      result = await work(signal);
      failures = 0;
    } catch (err) {
      if (failures++ % LOG_EVERY === 0) log.warn({ err }, `${name} had a fault, and keeps trying`);
    }
    if (restAfter) runWithin(restAfter(result));
    return result;
  }

  function runNow(): Promise<Result | undefined> {
    if (!isQueued) lastRun = lastRun.then(run);
    isQueued = true;
    return lastRun;
  }

  function runWithin(ms: number): void {
    const at = performance.now() + ms;
    if (signal.aborted || (next && next.at <= at)) return;
    unschedule();
    next = { at, timer: setTimeout(runNow, ms) };
  }

  if (restAfter) void runNow();
  return {
    runNow,
    runWithin,
    isScheduled: () => next !== undefined,
    async stop() {
      stopping.abort();
      unschedule();
      await lastRun;
    },
  };
}
