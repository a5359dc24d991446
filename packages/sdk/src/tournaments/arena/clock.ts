/** A sample that is older than this no longer counts, so a clock that runs fast is put right. */
const KEEP_SECONDS = 120;

/** The chain's time, to a fraction of a second, whatever this device's clock says. */
export interface ChainClock {
  /** Takes a time that the chain is known to have reached, such as that of a block which has just been read. */
  observe(seconds: number): void;
  /** It is -Infinity before the first sample. */
  now(): number;
}

/** News of a block is always late, so the sample that puts the chain furthest ahead is the best. */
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
