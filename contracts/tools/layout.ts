import {
  getStorageUpgradeReport,
  UpgradeableContract,
  withValidationDefaults,
  type StorageLayout,
} from '@openzeppelin/upgrades-core';
import { readdirSync, readFileSync } from 'node:fs';
import { CONTRACTS_DIR, forge } from './forge.ts';

export const PROXIES = ['BlokzGame', 'BlokzDuel'] as const;

export type Layouts = Record<(typeof PROXIES)[number], StorageLayout>;

/** The storage layouts of the source as it stands. Throws if a contract is unsafe behind a proxy. */
export async function buildLayouts(): Promise<Layouts> {
  await forge(['build', '--force'], { env: { FOUNDRY_PROFILE: 'layout' }, isQuiet: true });
  const folder = `${CONTRACTS_DIR}cache/layout/out/build-info`;
  const build = JSON.parse(readFileSync(`${folder}/${readdirSync(folder)[0]}`, 'utf8'));
  const layouts = PROXIES.map((name) => {
    const contract = new UpgradeableContract(
      name,
      build.input,
      build.output,
      { kind: 'uups' },
      build.solcVersion,
    );
    const report = contract.getErrorReport();
    if (!report.ok) throw new Error(`${name} is not safe to upgrade:\n${report.explain(false)}`);
    return [name, contract.layout];
  });
  return Object.fromEntries(layouts);
}

export function checkUpgrade(name: string, before: StorageLayout, after: StorageLayout): void {
  const report = getStorageUpgradeReport(before, after, withValidationDefaults({}));
  if (!report.ok)
    throw new Error(`This would corrupt ${name}'s storage:\n${report.explain(false)}`);
}
