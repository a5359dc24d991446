import { execa } from 'execa';
import getPort from 'get-port';
import lighthouse from 'lighthouse';
import type { World } from '../packages/sdk/test/world.ts';
import { ROOT } from '../scripts/run.ts';
import { onPhone, pause } from './browser.ts';
import { median, report } from './report.ts';

/** Far longer than starting the app takes, so that the trips can be counted by the clock. */
const TRIP_MS = 3000;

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
    async ({ url, page, board }) => {
      await page.route('**/*.js', (route) => pause(TRIP_MS).then(() => route.continue()));
      const start = performance.now();
      await page.goto('/', { waitUntil: 'commit' });
      await board.dealt();
      report(
        'round trips for scripts before the board',
        Math.floor((performance.now() - start) / TRIP_MS),
        '',
        { most: 1 },
      );
      await page.close();

      const runs = [];
      for (let run = 0; run < 5; run++)
        runs.push(
          (await lighthouse(url, { port, onlyCategories: ['performance', 'accessibility'] }))!.lhr
            .categories,
        );
      for (const [name, least] of Object.entries({ performance: 98, accessibility: 100 })) {
        report(
          `Lighthouse mobile, median of five: ${name}`,
          median(runs.map((run) => run[name].score * 100)),
          '',
          { least },
        );
      }
    },
    [`--remote-debugging-port=${port}`],
  );
}
