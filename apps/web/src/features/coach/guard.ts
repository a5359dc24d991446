// Blocks reviews that could help in a game that counts. It sees only this device: see `docs/coach.md` for the limits.
import { dailyDealSeed, type Replay } from '@blokaz/engine';
import { runSlot } from '../../game/runs/machine.ts';
import { isLeft, type Run } from '../../game/runs/run.ts';
import { readDeal } from '../../game/runs/script.ts';
import { versus } from '../../game/runs/savedVersus.ts';
import { t } from '../../platform/words.ts';
import { classicSlot } from '../classic/slot.ts';
import { dailyTries } from '../daily/savedTries.ts';
import { dailySlot } from '../daily/slot.ts';

const RECORDED_SLOT = /^blokaz:run:(.+:(?:ranked|tournament:(\d+)))$/;
/** A deal seed up to this is taken to be a Daily's day number. */
const LAST_DAY = 100_000n;

const REASONS = {
  tournament: {
    samePieces: t(
      'These are the pieces of your tournament game, which is still open. Finish it first.',
    ),
    inPlay: t('Your tournament game is in play. Finish it, or leave it for half an hour.'),
  },
  ranked: {
    samePieces: t(
      'These are the pieces of your ranked game, which is still open. Finish it first.',
    ),
    inPlay: t('Your ranked game is in play. Finish it, or leave it for half an hour.'),
  },
  daily: {
    samePieces: t(
      'These are the pieces of your first try at the Daily, which is still open. Finish it first.',
    ),
    inPlay: t('Your first try at the Daily is in play. Finish it, or leave it for half an hour.'),
  },
};

/** Why the review is locked, with a link to the game that locks it. */
export interface Lock {
  reason: string;
  link?: { label: string; href: string };
}

interface OpenGame {
  run: Run;
  kind: keyof typeof REASONS;
  href: string;
}

function hasTried(day: number | undefined): boolean {
  return dailyTries.get().all.some((one) => one.day === day && one.outcome !== 'too-early');
}

function storageKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * Whether a run can still get moves. A Live game can until it is recorded, as it may rewind to the chain's last turn.
 */
function isOpen({ status, deal }: Run): boolean {
  return status === 'playing' || (Array.isArray(deal) && deal.length > 0 && status !== 'recorded');
}

function findOpenGames(): OpenGame[] {
  const games = storageKeys().flatMap((key): OpenGame | OpenGame[] => {
    const [, slot, tournamentId] = RECORDED_SLOT.exec(key) ?? [];
    const run = slot && runSlot(slot).get();
    if (!run || !isOpen(run)) return [];
    return tournamentId
      ? { run, kind: 'tournament', href: `/t/${tournamentId}/play` }
      : { run, kind: 'ranked', href: '/ranked' };
  });
  const classic = classicSlot().get();
  if (classic?.status === 'playing' && classic.number !== undefined && classic.moves !== '')
    games.push({ run: classic, kind: 'ranked', href: '/' });
  const run = dailySlot().get();
  const isFirstTry = run?.status === 'playing' && run.moves !== '' && !hasTried(run.day);
  return isFirstTry ? [...games, { run, kind: 'daily', href: '/daily' }] : games;
}

export function findLock({ deal }: Replay): Lock | undefined {
  const seeds = new Set([deal].flat());
  const games = findOpenGames();
  const linkTo = ({ href }: OpenGame): Lock['link'] => ({ label: t('Go to that game'), href });

  const same = games.find(({ run }) => [readDeal(run)].flat().some((seed) => seeds.has(seed)));
  if (same) return { reason: REASONS[same.kind].samePieces, link: linkTo(same) };

  const today = dailyDealSeed(Date.now() / 1000);
  if ([...seeds].some((seed) => seed > today && seed <= LAST_DAY))
    return {
      reason: t('These are the pieces of a Daily that is still to come, by this device’s clock.'),
    };
  if (seeds.has(today) && !hasTried(Number(today))) {
    const reason = t(
      'These are the pieces of today’s Daily. Review opens once your own first try has ended.',
    );
    return { reason, link: { label: t('Play the Daily'), href: '/daily' } };
  }

  const { open } = versus.get();
  if (open && !isLeft(open)) {
    const link = { label: t('Go to that game'), href: `/v/${open.id}` };
    return { reason: t('Your match is in play. Finish it, or leave it for half an hour.'), link };
  }

  // A link can be crafted to hold any board and trio, so every review is locked while a game is in play.
  const inPlay = games.find(({ run }) => !isLeft(run));
  return (
    inPlay && {
      reason: REASONS[inPlay.kind].inPlay,
      link: linkTo(inPlay),
    }
  );
}
