const jobs: (() => void)[] = [];

function runNext(): void {
  const job = jobs.shift()!;
  if (jobs.length > 0) requestAnimationFrame(runNext);
  job();
}

/** Runs a job in a later frame, after those before it and one to a frame, so that no frame has too much to do. */
export function inTurn(job: () => void): void {
  if (jobs.push(job) === 1) requestAnimationFrame(runNext);
}
