// Scores and settles tournaments, and opens weekly rounds, unasked. The sponsor pays.
import type { Stage } from '../arena/stage.ts';
import { oneAtATime } from '../oneAtATime.ts';
import type { Sponsor } from '../sponsor/sponsor.ts';
import { findNeeds, planDuty, type Need } from './duties.ts';

/** After a refusal, such as a pause or a spent budget, a duty is left alone for this many seconds. */
const REST_SECONDS = 60;

/** Every instance runs one, and the sponsor sends each duty once. Returns the function that stops it. */
export function startKeeper(stage: Stage, sponsor: Sponsor): () => Promise<void> {
  const { db, index, log } = stage;
  let resting: { need: Need; until: number }[] = [];

  async function meet(need: Need): Promise<boolean> {
    const duty = await planDuty(stage, need);
    if (duty) await sponsor.keep(duty);
    return duty !== undefined;
  }

  async function round(): Promise<void> {
    const now = index.status().time;
    resting = resting.filter(({ until }) => until > now);
    for (const kind of ['finalize', 'score', 'repeat'] as const) {
      const skipped = resting
        .filter(({ need }) => need.kind === kind)
        .map(({ need }) => need.tournament.id);
      for (const need of await findNeeds(db, kind, now, skipped)) {
        const isMet = await meet(need).catch((err) =>
          log.info(
            { err, kind, tournamentId: need.tournament.id },
            'The keeper has put off a duty',
          ),
        );
        if (!isMet) resting.push({ need, until: now + REST_SECONDS });
      }
    }
  }

  const rounds = oneAtATime(round, (err) => log.warn({ err }, 'The keeper had a fault'));
  const unsubscribe = index.subscribe(({ isLive }) => isLive && rounds.wake());
  return () => (unsubscribe(), rounds.finish());
}
