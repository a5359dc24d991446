import { execa } from 'execa';
import getPort from 'get-port';
import lighthouse from 'lighthouse';
import type { World } from '../packages/sdk/test/world.ts';
import { ROOT } from '../scripts/run.ts';
import { onPhone } from './browser.ts';
import { median, report } from './report.ts';

export async function benchLoad(world: World) {
  const { stdout } = await execa('size-limit', ['--json'], {
    cwd: ROOT,
    preferLocal: true,
    reject: false,
  });
  for (const { name, size, sizeLimit } of JSON.parse(stdout))
    report(`${name}, gzipped`, size / 1000, 'kB', { most: sizeLimit / 1000 });

  const port = await getPort({ host: '127.0.0.1' });
  await onPhone(
    world,
    async ({ url }) => {
      const runs = [];
      for (let run = 0; run < 3; run++)
        runs.push(
          (await lighthouse(url, { port, onlyCategories: ['performance', 'accessibility'] }))!.lhr
            .categories,
        );
      for (const [name, least] of Object.entries({ performance: 95, accessibility: 100 })) {
        report(
          `Lighthouse mobile, median of three: ${name}`,
          median(runs.map((run) => run[name].score * 100)),
          '',
          { least },
        );
      }
    },
    [`--remote-debugging-port=${port}`],
  );
}
