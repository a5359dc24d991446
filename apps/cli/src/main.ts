import { readGenesis } from '@blokaz/local-chain';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isAddress } from 'viem';
import { play } from './play.ts';
import { describeReport, verify } from './verify.ts';

const DEFAULT_PORT = 5173;
const HELP = `Usage:
  blokaz play [--port N] [--data DIR]
      Serves the game, with a local chain and its contracts, until you stop it.
      --port N            Default: ${DEFAULT_PORT}
      --data DIR          Where the chain is kept between runs. Default: ~/.blokaz

  blokaz verify <game id or replay link> [--json] [--rpc URL] [--contract ADDRESS]
      Replays a game and draws its last board.
      --json              Prints the result as JSON
      --rpc URL           The chain that holds the game. Default: that of \`blokaz play\`
      --contract ADDRESS  BlokzGame on that chain. Default: the local chain's

Exit status: 0 for a valid game, 1 for a false one, 2 if it could not be checked.`;

async function runPlay(args: string[], dist: URL): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, data: { type: 'string' } },
  });
  const text = values.port?.trim() ?? String(DEFAULT_PORT);
  const port = /^\d{1,5}$/.test(text) ? Number(text) : 0;
  if (port < 1 || port > 65_535)
    throw new Error(`--port must be a number from 1 to 65535, not "${text}".`);
  await play({ dist, port, data: resolve(values.data ?? join(homedir(), '.blokaz')) });
  return 0;
}

async function runVerify(args: string[], dist: URL): Promise<number> {
  const options = {
    json: { type: 'boolean' },
    rpc: { type: 'string' },
    contract: { type: 'string' },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1)
    throw new Error('Give one game id or replay link. See blokaz --help.');
  const contract = values.contract?.trim().toLowerCase() ?? readGenesis(dist).addresses.BlokzGame;
  if (!isAddress(contract)) throw new Error(`--contract must be an address, not "${contract}".`);

  const report = await verify(positionals[0]!, {
    rpc: values.rpc?.trim() ?? `http://127.0.0.1:${DEFAULT_PORT}/rpc`,
    contract,
  });
  console.log(values.json ? JSON.stringify(report) : describeReport(report));
  return report.valid ? 0 : 1;
}

/**
 * Runs a command line, and returns its exit status.
 *
 * @param dist The folder that the build filled.
 */
export async function main(argv: string[], dist: URL): Promise<number> {
  const [command, ...args] = argv;
  if (command === undefined || argv.includes('--help') || argv.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  if (command === 'play') return runPlay(args, dist);
  if (command === 'verify') return runVerify(args, dist);
  throw new Error(`There is no command "${command}". See blokaz --help.`);
}
