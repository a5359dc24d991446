/** Samples older than this are dropped, so that a device clock that runs fast is corrected. */
const KEEP_SECONDS = 120;

/** The chain's time, to a fraction of a second, whatever this device's clock says. */
export interface ChainClock {
  /** Records a time that the chain is known to have reached, such as the timestamp of a block that was just read. */
  observe(seconds: number): void;
  /** The chain's estimated time in unix seconds, or -Infinity before the first sample. */
  now(): number;
}

/**
 * A block is always read some time after it was made, so the clock uses the sample that
 * puts the chain furthest ahead.
 */
export function createChainClock(): ChainClock {
  const elapsed = (): number => performance.now() / 1000;
  let samples: { at: number; lead: number }[] = [];
  return {
    observe(seconds) {
      const at = elapsed();
      const lead = seconds - elapsed();
      samples = [
        ...samples.filter((old) => old.lead > lead && old.at > at - KEEP_SECONDS),
        { at, lead },
      ];
    },
    now: () => elapsed() + (samples[0]?.lead ?? -Infinity),
  };
}
