// Stands in for `docker compose`, which needs a Docker engine. It reads compose.yaml, and runs the services' own
// commands with their own settings as plain processes. PostgreSQL is the tests', and a few lines stand in for Caddy.
import { execa } from 'execa';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { DIST } from '../../packages/sdk/test/world.ts';

const { services } = parse(readFileSync('compose.yaml', 'utf8'));
const CLI = fileURLToPath(new URL('blokaz.js', DIST));

/** Fills in `${NAME}`, `${NAME:-default}` and `${NAME:?error}`, from the innermost out. */
function fill(text: string, env): string {
  const filled = text.replace(
    /\$\{(\w+)(?::[-?]([^${}]*))?\}/,
    (_all, name, usual) => env[name] || (usual ?? ''),
  );
  return filled === text ? text : fill(filled, env);
}

interface Machine {
  /** Where the mounted folders are. */
  folder: string;
  /** The settings in `.env`. */
  env: Record<string, string>;
  /** What a container has by other means, such as its port and its mounts. */
  overrides: Record<string, string>;
  tls: { key: Buffer; cert: Buffer };
}

export function composeOn({ folder, env, overrides, tls }: Machine) {
  const environmentOf = (name: string) => ({
    PATH: process.env.PATH,
    ...(services[name].env_file && env),
    ...Object.fromEntries(
      Object.entries<string>(services[name].environment).map(([key, text]) => [
        key,
        fill(text, env),
      ]),
    ),
    ...overrides,
  });
  const inService = (name: string) =>
    execa({ cwd: folder, env: environmentOf(name), extendEnv: false, reject: false, all: true });
  const exec = (...args: string[]) => inService('blokaz')(process.execPath, [CLI, ...args]);
  let stops: (() => unknown)[] = [];

  const waitFor = (child, words: string) =>
    new Promise<void>((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => line.includes(words) && resolve());
      void child.then(({ all }) => reject(new Error(all)));
    });

  async function startHttps() {
    const proxy = createServer(tls, (from, to) => {
      const headers = { ...from.headers, 'x-forwarded-for': from.socket.remoteAddress };
      const onward = request(
        { host: '127.0.0.1', port: overrides.PORT, path: from.url, method: from.method, headers },
        (answer) => answer.pipe(to.writeHead(answer.statusCode!, answer.headers)),
      ).on('error', () => to.destroy());
      from.pipe(onward);
      to.on('close', () => onward.destroy());
    }).listen(Number(new URL(env.SITE_URL!).port), '127.0.0.1');
    stops.push(() => proxy.close().closeAllConnections());
    await once(proxy, 'listening');
  }

  return {
    exec,
    environmentOf,
    async up(...flags: string[]) {
      const server = exec('serve', ...flags);
      stops.push(() => (server.kill(), server));
      await Promise.all([waitFor(server, '"Listening"'), startHttps()]);
    },
    /** As when the server is down, and the proxy has only the `pages` service. */
    async upWithoutServer() {
      const [, ...args] = services.pages.command.filter((word) => !/host|0\.0/.test(word));
      const pages = inService('pages')(process.execPath, [CLI, ...args]);
      stops.push(() => (pages.kill(), pages));
      await Promise.all([waitFor(pages, 'Listening'), startHttps()]);
    },
    /** Starts the backup service, and stops it at its first dump. */
    async backUp() {
      mkdirSync(`${folder}/backups`, { recursive: true });
      const script = `${process.cwd()}/${services.backup.volumes[0].split(':')[0]}`;
      const child = inService('backup')('sh', [script, 'backups'], { detached: true });
      await waitFor(child, 'Saved').finally(() => process.kill(-child.pid!));
    },
    async down() {
      for (const stop of stops) await stop();
      stops = [];
    },
  };
}
