#!/usr/bin/env node
// Exit status 1 means that a game is invalid, but Node also exits with 1 when it crashes. So this file uses no
// recent Node features, and turns every failure of the rest of the program, even a failure to load, into status 2.
function fail(error: unknown): never {
  // Viem's full message quotes the node's URL, which may hold a key.
  const { shortMessage, message: whole } = Object(error);
  const message: string = shortMessage ?? whole ?? String(error);
  if (process.argv.includes('--json'))
    console.log(JSON.stringify({ valid: false, error: message }));
  else console.error(message);
  process.exit(2);
}

function failToLoad(cause: Error): never {
  fail(
    `Blokaz could not start: ${cause.message}. It needs Node 20.19 or later, and this is ${process.version}.`,
  );
}

process.on('uncaughtException', fail);
process.exitCode = 2;
import('./main.ts')
  .catch(failToLoad)
  // The bundle is in the build's output folder, so its own folder is `dist`.
  .then(({ main }) => main(process.argv.slice(2), new URL('.', import.meta.url)))
  .then((status) => (process.exitCode = status), fail);
