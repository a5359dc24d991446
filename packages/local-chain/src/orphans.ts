import { spawn, type ChildProcess } from 'node:child_process';

/** Ends `child` when this process ends, even by `kill -9`, which runs no handler of ours. */
export function endWithUs(child: ChildProcess): void {
  // Windows does so by itself.
  if (process.platform === 'win32') return;
  // `read` returns when the pipe from this process closes.
  const watcher = spawn('/bin/sh', ['-c', 'read _; kill -9 "$0"', String(child.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  child.once('exit', () => watcher.kill());
}
