// npm runs this before it packs the project, and when it installs it from a git URL.
import { execSync } from 'node:child_process';
import process from 'node:process';

// pnpm runs it too, in the middle of the very set-up that a build begins with.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm run -s build', { stdio: ['ignore', 2, 2] });
}
