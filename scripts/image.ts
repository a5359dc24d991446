// Tries the Dockerfile with no Docker engine. Each stage runs in a clean minimal Debian root, which like `node:*-slim`
// has Node and no CA certificates. It needs root, Debian's `debootstrap`, and a folder with Node's `bin` and `lib`.
import { execa } from 'execa';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { ROOT, script } from './run.ts';

const [nodeFolder, kept] = process.argv.slice(2);
const PATH = '/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
const host = execa({ stdio: 'inherit' });

async function makeBase(root: string): Promise<void> {
  await execa('debootstrap', ['--variant=minbase', 'bookworm', root]);
  await host('cp', ['-a', `${nodeFolder}/bin`, `${nodeFolder}/lib`, `${root}/usr/local/`]);
  await host('chroot', [root, 'useradd', '--create-home', 'node']);
  // Node alone is given the authorities that this machine adds, so that npm reaches its registry.
  if (process.env.NODE_EXTRA_CA_CERTS)
    cpSync(process.env.NODE_EXTRA_CA_CERTS, `${root}/node-extra.pem`);
}

/** Its mounts are private to the command, and end with it. */
async function runIn(root: string, folder: string, command: string): Promise<void> {
  const mounts =
    'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" sh -c "$1"';
  const extra = existsSync(`${root}/node-extra.pem`) && { NODE_EXTRA_CA_CERTS: '/node-extra.pem' };
  await host('unshare', ['--mount', 'sh', '-c', mounts, root, `cd ${folder} && ${command}`], {
    extendEnv: false,
    env: { PATH, HOME: '/root', ...extra },
  });
}

await script(async () => {
  if (!nodeFolder)
    throw new Error('Name the folder of a Node 22, and optionally where to keep the result.');
  const work = mkdtempSync(`${tmpdir()}/blokaz-image-`);
  await makeBase(`${work}/base`);
  let root = '';
  let folder = '/';
  for (const [, word, rest] of readFileSync(`${ROOT}Dockerfile`, 'utf8').matchAll(
    /^([A-Z]+) (.*)/gm,
  )) {
    console.log(`${word} ${rest}`);
    if (word === 'FROM') {
      [root, folder] = [`${work}/${/ AS (\w+)/.exec(rest!)?.[1] ?? 'image'}`, '/'];
      await host('cp', ['-a', `${work}/base`, root]);
    } else if (word === 'WORKDIR') {
      folder = rest!;
      mkdirSync(root + folder, { recursive: true });
    } else if (word === 'COPY') {
      await host('git', ['checkout-index', '--all', `--prefix=${root}${folder}/`], { cwd: ROOT });
    } else if (word === 'RUN') {
      const [, stage, target, command] = /^(?:--mount=from=(\w+),target=(\S+) )?(.*)/.exec(rest!)!;
      if (stage) await host('cp', ['-al', `${work}/${stage}`, root + target]);
      await runIn(root, folder, command!);
      if (stage) rmSync(root + target, { recursive: true });
    } else if (!['ARG', 'USER', 'EXPOSE', 'CMD'].includes(word!)) {
      throw new Error(`This script does not know ${word}.`);
    }
  }
  await runIn(root, '/', 'runuser -u node -- blokaz --help');
  if (kept) await host('mv', [root, kept]);
  rmSync(work, { recursive: true });
});
