// Spreads a move's work over several frames, so that none has too much to do on a slow phone.
let jobs: (() => void)[] = [];
/** A device that falls this far behind catches up at once. */
const MOST_WAITING = 12;
let isClaimed = false;
let frame = 0;

function runNext(): void {
  frame = jobs.length > (isClaimed ? 0 : 1) ? requestAnimationFrame(runNext) : 0;
  if (!isClaimed)
    do jobs.shift()?.();
    while (jobs.length > MOST_WAITING);
  isClaimed = false;
}

/** Runs a job in a frame of its own, after those that wait already unless it `isUrgent`. A job waits only once. */
export function inTurn(job: () => void, isUrgent = false): void {
  jobs = [...new Set(isUrgent ? [job, ...jobs] : [...jobs, job])];
  frame ||= requestAnimationFrame(runNext);
}

/** Says that the coming frame has its share of work, such as a touch or a render, so that no job joins it. */
export function claimFrame(): void {
  isClaimed = true;
  frame ||= requestAnimationFrame(runNext);
}
