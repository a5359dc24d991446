import { readGenesis } from '@blokaz/local-chain';
import type { Blokaz } from '@blokaz/sdk';
import { loadSettings } from '@blokaz/site';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isAddress, stringify } from 'viem';
import { describeReport, verify } from './verify.ts';

const DEFAULT_PORT = 5173;
const SERVER_PORT = 8787;
const HELP = `Usage:
  blokaz play [--port N] [--data DIR]
      Serves the game, with a local chain, its contracts and the server, until you stop it.
      --port N            Default: ${DEFAULT_PORT}
      --data DIR          Where the chain and the database are kept. Default: ~/.blokaz

  blokaz serve [--port N] [--host ADDRESS] [--data DIR] [--reindex] [--pages-only]
      Runs the server and the site for a deployment. Its settings come from the environment, or from .env.
      --port N            Default: $PORT, or ${SERVER_PORT}
      --host ADDRESS      Where to listen. Default: 127.0.0.1
      --data DIR          Where the database is kept, with no DATABASE_URL. Default: ~/.blokaz-server
      --reindex           Builds the index of the chain again. Names, friends and the rest stay
      --pages-only        Serves only the site, for a proxy to fall back on while the server is down

  blokaz status [--json] [--rpc URL] [--server URL]
      Checks solvency, roles, pauses, the sponsor and the index, and tries every outside service. It spends nothing.
  blokaz smoke [--rpc URL] [--server URL]
      Plays one short ranked game as a new guest, which the sponsor pays for.
      Both are for the deployment in the environment or .env, or with none that of \`blokaz play\`.
      --json              Prints the result as JSON
      --rpc URL           Default: $RPC_URLS
      --server URL        Default: $SERVER_URL, or if that is not there, $SITE_URL

  blokaz verify <game id or replay link> [--json] [--rpc URL] [--contract ADDRESS]
      Replays a game and draws its last board.
      --json              Prints the result as JSON
      --rpc URL           The chain that holds the game. Default: that of \`blokaz play\`
      --contract ADDRESS  BlokzGame on that chain. Default: the local chain's
      --server URL        The server that holds a game which is not on the chain. Default: that of \`blokaz play\`

Exit status: 0 if all is well, 1 for a false game or a problem, 2 if it could not be checked.`;

function readPort(typed: string, name = '--port'): number {
  const text = typed.trim();
  const port = /^\d{1,5}$/.test(text) ? Number(text) : 0;
  if (port < 1 || port > 65_535)
    throw new Error(`${name} must be a number from 1 to 65535, not "${text}".`);
  return port;
}

async function runPlay(args: string[], dist: URL): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, data: { type: 'string' } },
  });
  const port = readPort(values.port ?? String(DEFAULT_PORT));
  const { play } = await import('./play.ts');
  await play({ dist, port, data: resolve(values.data ?? join(homedir(), '.blokaz')) });
  return 0;
}

async function runServe(args: string[], dist: URL): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      data: { type: 'string' },
      reindex: { type: 'boolean' },
      'pages-only': { type: 'boolean' },
    },
  });
  loadSettings('.');
  const port = values.port
    ? readPort(values.port)
    : readPort(process.env.PORT || String(SERVER_PORT), 'PORT');
  const data = values.data && resolve(values.data);
  const { serve, servePages } = await import('./serve.ts');
  await (values['pages-only'] ? servePages : serve)({
    dist,
    port,
    host: values.host?.trim() ?? '127.0.0.1',
    data,
    reindex: values.reindex,
  });
  return 0;
}

const TARGET = { rpc: { type: 'string' }, server: { type: 'string' } } as const;

async function loadTarget(flags: { rpc?: string; server?: string }, dist: URL): Promise<Blokaz> {
  loadSettings('.');
  const { findTarget } = await import('./target.ts');
  return findTarget(process.env, flags, { dist, port: DEFAULT_PORT });
}

async function runStatus(args: string[], dist: URL): Promise<number> {
  const { values } = parseArgs({ args, options: { ...TARGET, json: { type: 'boolean' } } });
  const blokaz = await loadTarget(values, dist);
  const { checkAll, describeStatus } = await import('./status.ts');
  const status = await checkAll(blokaz, {
    ...process.env,
    RPC_URLS: values.rpc ?? process.env.RPC_URLS,
  });
  console.log(values.json ? stringify(status) : describeStatus(status));
  return status.isOk ? 0 : 1;
}

async function runSmoke(args: string[], dist: URL): Promise<number> {
  const { values } = parseArgs({ args, options: TARGET });
  const blokaz = await loadTarget(values, dist);
  if (!blokaz.server) throw new Error('A guest needs a server. Set SERVER_URL, or pass --server.');
  return (await (await import('./smoke.ts')).smoke(blokaz)) ? 0 : 1;
}

async function runVerify(args: string[], dist: URL): Promise<number> {
  const options = {
    json: { type: 'boolean' },
    rpc: { type: 'string' },
    server: { type: 'string' },
    contract: { type: 'string' },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1)
    throw new Error('Give one game id or replay link. See blokaz --help.');
  const contract = values.contract?.trim().toLowerCase() ?? readGenesis(dist).addresses.BlokzGame;
  if (!isAddress(contract)) throw new Error(`--contract must be an address, not "${contract}".`);

  const report = await verify(positionals[0]!, {
    rpc: values.rpc?.trim() ?? `http://127.0.0.1:${DEFAULT_PORT}/rpc`,
    server: values.server?.trim() ?? `http://127.0.0.1:${DEFAULT_PORT}`,
    contract,
  });
  console.log(values.json ? JSON.stringify(report) : describeReport(report));
  return report.valid ? 0 : 1;
}

/**
 * Runs a command line, and returns its exit status.
 *
 * @param dist The build's output folder.
 */
export async function main(argv: string[], dist: URL): Promise<number> {
  const [command, ...args] = argv;
  if (command === undefined || argv.includes('--help') || argv.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  if (command === 'play') return runPlay(args, dist);
  if (command === 'serve') return runServe(args, dist);
  if (command === 'status') return runStatus(args, dist);
  if (command === 'smoke') return runSmoke(args, dist);
  if (command === 'verify') return runVerify(args, dist);
  throw new Error(`There is no command "${command}". See blokaz --help.`);
}
