// The Daily's percentile and histogram, as a day's players grow. The rows are made in SQL.
import type { World } from '../packages/sdk/test/world.ts';
import { withServer } from './index.ts';
import { median, report } from './report.ts';

export const benchDaily = (world: World) =>
  withServer(world, async ({ url, psql }) => {
    const day = Math.floor(Date.now() / 86_400_000);
    async function timeWith(from: number, to: number) {
      await psql(`
        insert into daily_tries (player, day, date, utc_offset, score, move_count, lines)
          select '0x' || lpad(n::text, 40, '0'), ${day}, ${day}, 0, 8000 * random() ^ 2, 90, 30
          from generate_series(${from + 1}, ${to}) n;
        truncate daily_scores;
        insert into daily_scores select day, score, count(*) from daily_tries group by 1, 2;
        analyze`);
      const times: number[] = [];
      for (let round = 1; round <= 200; round++) {
        const start = performance.now();
        const answer = await (await fetch(`${url}/api/v1/daily/${day}?score=${round * 37}`)).json();
        if (answer.players !== to) throw new Error(JSON.stringify(answer));
        times.push(performance.now() - start);
      }
      return median(times.slice(50));
    }
    const before = await timeWith(0, 100_000);
    report('a percentile and histogram, with 100,000 players', before, 'ms');
    report('  with 1,000,000', await timeWith(100_000, 1_000_000), 'ms', { most: 2 * before });
  });
