import type { Blokaz, SendOptions, Wallet } from '@blokaz/sdk';
import { createContext, use, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { useBlokaz } from '../reading/useRead.ts';
import { useSession } from '../wallets/player.ts';
import { isUnderWay, type Errand, type Errands } from './errands.ts';
import type { Business } from './payer.ts';

export const ErrandsContext = createContext<Errands | null>(null);

export function useErrands(): Errands {
  return use(ErrandsContext)!;
}

/** How many mounted components show each topic. If none does when an errand ends, a toast reports the result. */
export const audiences = new Map<string, number>();

/** An errand's work: it calls an SDK action, and must pass `options` on to it. */
export type Act<Result = unknown> = (
  blokaz: Blokaz,
  wallet: Wallet,
  options: SendOptions,
) => Promise<Result>;

/** What to ask the sponsor to pay for, or `own` for what only the player's wallet can send. */
export type Fees = Business | 'own';

export interface ErrandHandle<Result = unknown> {
  topic: string;
  errand?: Errand<Result>;
  /** The errand has not ended. That includes the `unsure` stage, in which the player may ask their wallet again. */
  isUnderWay: boolean;
  run(label: string, act: Act<Result>, fees?: Fees): void;
}

/**
 * The connected player's errand with this name. An errand outlives the component and the page, so `onDone` is also
 * called for one that was started before a reload.
 */
export function useErrand<Result = unknown>(
  name: string,
  onDone?: (result: Result) => void,
): ErrandHandle<Result> {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const { player } = useSession();
  const topic = `${player?.address}:${name}`;
  const errand = useStore(errands.store, (all) => all[topic]) as Errand<Result> | undefined;

  useEffect(() => {
    audiences.set(topic, (audiences.get(topic) ?? 0) + 1);
    // Some work removes its own screen just before it ends, and that needs no toast.
    return () => void setTimeout(() => audiences.set(topic, audiences.get(topic)! - 1), 100);
  }, [topic]);

  const finish = useEffectEvent(() => {
    if (!onDone || errand?.stage !== 'done' || errands.store.getState()[topic] !== errand) return;
    errands.clear((ended) => ended === errand);
    onDone(errand.result!);
  });
  useEffect(() => finish(), [errand]);

  return {
    topic,
    errand,
    isUnderWay: isUnderWay(errand),
    run: (label, act, fees) =>
      void errands.run(topic, label, async (options, payer) => {
        const { address, wallet } = player!;
        if (fees === 'own') return act(blokaz, wallet, options);
        await payer.ask(address, fees);
        return payer.send(wallet, (paid) => act(blokaz, wallet, paid));
      }),
  };
}
