import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import { useEffect } from 'react';
import type { Address } from 'viem';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { findSession } from '../../chain/server/session.ts';

/** How often to tell the server. It remembers each report for 25 seconds. */
const EVERY_MS = 15_000;

/** Tells the server while this duel is in view, so that none of the player's devices is notified of it. */
export function useLooking(player: Address, duelId: bigint, isUnderWay: boolean): void {
  const blokaz = useBlokaz();
  useEffect(() => {
    if (!isUnderWay || !blokaz.server) return;
    function say(isLooking: boolean): void {
      const token = findSession(blokaz, player)?.token;
      if (token)
        callServer(blokaz, api.setLooking, { duelId, isLooking }, token).catch(() => undefined);
    }
    const onChange = (): void => say(!document.hidden);
    const timer = setInterval(() => document.hidden || say(true), EVERY_MS);
    document.addEventListener('visibilitychange', onChange);
    onChange();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onChange);
      say(false);
    };
  }, [blokaz, player, duelId, isUnderWay]);
}
