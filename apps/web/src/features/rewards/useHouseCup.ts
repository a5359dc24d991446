// The home screen counts down to the operator's weekly tournament. It asks the server itself, so as not to load the
// chain's code.
import type { AnswerOf, getHouseCup } from '@blokaz/api';
import { useEffect } from 'react';
import { create } from 'zustand';
import { formatDuration } from '../../platform/format.ts';
import { SERVER_URL } from '../../platform/site.ts';
import { unixNow, useNow } from '../../platform/ui/useNow.ts';

type Answer = AnswerOf<typeof getHouseCup>;

export interface HouseCup {
  href: string;
  name: string;
  /** In seconds. It is 0 once the tournament is on. */
  startsIn: number;
}

const FRESH_SECONDS = 300;

/** `lead` is how far the server's clock is ahead of this device's. */
const useAnswer = create<{ cup?: Answer['cup']; lead: number; askedAt: number }>(() => ({
  lead: 0,
  askedAt: 0,
}));

async function ask(): Promise<void> {
  if (!SERVER_URL || Math.abs(unixNow() - useAnswer.getState().askedAt) < FRESH_SECONDS) return;
  useAnswer.setState({ askedAt: unixNow() });
  const response = await fetch(`${SERVER_URL}/api/v1/house-cup`);
  const { now, cup } = (await response.json()) as Answer;
  if (response.ok) useAnswer.setState({ cup, lead: now - unixNow() });
}

export const forgetHouseCup = (): void => useAnswer.setState({ askedAt: 0 });

/** The next round that can be joined. With no answer from the server there is none. */
export function useHouseCup(isWanted = true): HouseCup | undefined {
  const { cup, lead } = useAnswer();
  const now = useNow(30) + lead;
  useEffect(() => void (isWanted && ask().catch(() => undefined)), [isWanted, now]);
  if (!cup || now > cup.joinDeadline) return undefined;
  return { href: `/t/${cup.id}`, name: cup.name, startsIn: Math.max(0, cup.startTime - now) };
}

/** Whole minutes, rounded up, since the clock is read only twice a minute. */
export const formatWait = (seconds: number): string => formatDuration(Math.ceil(seconds / 60) * 60);
