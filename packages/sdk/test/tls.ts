// A private certificate authority, and a certificate of its for this machine.
import { execa } from 'execa';
import { readFileSync } from 'node:fs';

export async function makeCertificate(folder: string) {
  const openssl = (name: string, ...args: string[]) =>
    execa(
      'openssl',
      [
        'req',
        '-x509',
        '-newkey',
        'ec',
        '-pkeyopt',
        'ec_paramgen_curve:P-256',
        '-noenc',
        '-keyout',
        `${name}.key`,
        '-out',
        `${name}.pem`,
        '-subj',
        `/CN=${name}`,
        ...args,
      ],
      { cwd: folder },
    );
  await openssl('ca');
  const extensions = ['subjectAltName=DNS:localhost,IP:127.0.0.1', 'basicConstraints=CA:false'];
  await openssl(
    'localhost',
    '-CA',
    'ca.pem',
    '-CAkey',
    'ca.key',
    ...extensions.flatMap((one) => ['-addext', one]),
  );
  const paths = {
    ca: `${folder}/ca.pem`,
    key: `${folder}/localhost.key`,
    cert: `${folder}/localhost.pem`,
  };
  return { paths, key: readFileSync(paths.key), cert: readFileSync(paths.cert) };
}
