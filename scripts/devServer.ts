// The server of `npm run dev`, which starts it again whenever a file that it imports changes.
import { serve } from '../apps/cli/src/serve.ts';

await serve({
  // It needs only the migrations, and reads them where they are written.
  dist: new URL('../apps/server/', import.meta.url),
  port: Number(process.env.PORT),
  host: '127.0.0.1',
  data: process.argv[2]!,
});
