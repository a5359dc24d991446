// A real PgBouncer in transaction mode, which takes only TLS, under a private certificate authority.
import { execa } from 'execa';
import getPort from 'get-port';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import which from 'which';
import { makeCertificate } from '../../../packages/sdk/test/tls.ts';

/** Debian keeps it where only root looks. */
export const PGBOUNCER = which.sync('pgbouncer', {
  nothrow: true,
  path: `${process.env.PATH}:/usr/sbin`,
});

export async function startPooler(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(`${tmpdir()}/blokaz-`);
  const [{ paths }, port] = await Promise.all([
    makeCertificate(folder),
    getPort({ host: '127.0.0.1' }),
  ]);
  const settings = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'scram-sha-256',
    auth_file: `${folder}/users`,
    pool_mode: 'transaction',
    // Fewer than one server asks for, so that its transactions change connections.
    default_pool_size: 4,
    client_tls_sslmode: 'require',
    client_tls_key_file: paths.key,
    client_tls_cert_file: paths.cert,
    // It refuses to run as root.
    ...(process.getuid!() === 0 && { user: 'nobody' }),
  };
  const lines = Object.entries(settings).map((entry) => entry.join(' = '));
  writeFileSync(`${folder}/users`, `"${url.username}" "${url.password}"`);
  writeFileSync(
    `${folder}/ini`,
    ['[databases]', `* = host=${url.hostname} port=${url.port}`, '[pgbouncer]', ...lines].join(
      '\n',
    ),
  );
  for (const path of [folder, paths.key]) chmodSync(path, 0o755);

  const child = execa(PGBOUNCER!, [`${folder}/ini`], { reject: false });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await child;
    rmSync(folder, { recursive: true });
  });
  await new Promise<void>((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve());
    void child.then(({ stderr }) => reject(new Error(stderr)));
  });
  url.host = `localhost:${port}`;
  return {
    url: url.href,
    ca: paths.ca,
    signal: (name: NodeJS.Signals) => process.kill(child.pid!, name),
  };
}
