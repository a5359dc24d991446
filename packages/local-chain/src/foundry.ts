import { createRequire } from 'node:module';

/**
 * Finds the native binary behind one of Foundry's npm packages. Their own launchers drop the exit code, which
 * would make a failing `forge test` appear to pass.
 *
 * @param from The URL of a module whose package depends on the tool.
 */
export function findFoundry(tool: 'forge' | 'anvil', from: string): string {
  const launcher = createRequire(from).resolve(`@foundry-rs/${tool}/package.json`);
  const platform = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const file = process.platform === 'win32' ? `${tool}.exe` : tool;
  return createRequire(launcher)
    .resolve(`@foundry-rs/${tool}-${platform}/package.json`)
    .replace(/package\.json$/, `bin/${file}`);
}
