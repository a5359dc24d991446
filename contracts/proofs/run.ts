import { CLAIMS, type Claim } from './claims.ts';
import { checkTranscription, readConstants, readSource } from './source.ts';
import { runYul } from './yul.ts';
import { findCounterexample, stopZ3, word } from './z3.ts';

const replay = readSource('libraries/Replay.sol');
const constants = Object.fromEntries(
  Object.entries(readConstants(replay)).map(([name, value]) => [name, word(value)]),
);

/** A counterexample to the claim, about the transcription as `edit` leaves it. */
function refute(claim: Claim, edit = (yul: string) => yul): string | undefined {
  const goals = claim.goals((passages, variables) => {
    const code = passages.map(({ source, yul = source }) => yul).join('\n');
    return runYul(edit(code), { ...constants, ...variables });
  });
  for (const goal of goals) {
    const counterexample = findCounterexample(goal);
    if (counterexample) return counterexample;
  }
  return undefined;
}

function prove(claim: Claim): void {
  const started = performance.now();
  const counterexample = refute(claim);
  if (counterexample) throw new Error(`✗ ${claim.name}\n    is false for ${counterexample}`);

  const [right, wrong] = claim.slip;
  const caught = refute(claim, (yul) => yul.replace(right, wrong));
  if (!caught) throw new Error(`✗ ${claim.name}\n    does not notice ${wrong} for ${right}`);

  console.log(`✓ ${claim.name} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
  console.log(`    with ${wrong} it would be false for ${caught}`);
}

try {
  checkTranscription(replay);
  for (const claim of CLAIMS) prove(claim);
  console.log(
    `\nAll ${CLAIMS.length} claims hold for every board. They are about a transcription of Replay.sol, not its bytecode:\nthe differential fuzzing in contracts/test/Replay.t.sol is what ties the two together.`,
  );
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  await stopZ3();
}
