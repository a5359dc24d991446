import { findViolations } from './findViolations.ts';

for (const violation of await findViolations()) {
  console.error(violation);
  process.exitCode = 1;
}
