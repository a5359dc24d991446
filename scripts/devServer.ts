// The server of `npm run dev`, which starts it again whenever a file that it imports changes.
import { serve } from '../apps/cli/src/serve.ts';

await serve({
  dist: new URL('../dist/', import.meta.url),
  migrations: new URL('../apps/server/migrations', import.meta.url),
  port: Number(process.env.PORT),
  host: '127.0.0.1',
  data: process.argv[2]!,
});
