import { explainError, fireShot, type Duel, type HiddenFleet, type Wallet } from '@blokaz/sdk';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { useErrand, useErrands, type ErrandHandle } from '../../chain/sending/useErrand.ts';
import { useSession } from '../../chain/wallets/player.ts';
import { t } from '../../platform/words.ts';
import { nameCell } from './cells.ts';

const RETRY_MS = 1000;
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

const labelOf = (cell: number | undefined): string =>
  cell === undefined ? t('Confirm the last hit') : t('Fire at {cell}', { cell: nameCell(cell) });

/** A saved label may be in another language, but a cell's name is the same in all. */
const cellIn = (label = ''): number | undefined =>
  CELLS.find((cell) => label.includes(nameCell(cell)));

interface Shot extends ErrandHandle {
  /** The cell that is being fired at, even if the shot was started before a reload. */
  aimedAt?: number;
  /** True also while the errand is `unsure`. A second request is safe, as the contract takes only one move a turn. */
  canFire: boolean;
  /** With no cell, it fires nothing, and only confirms the hit that sank the player's fleet. */
  fire(cell?: number): void;
}

/** A clock is running, so a shot that is fired offline goes as soon as the network is back. */
function onceOnline(shoot: () => Promise<unknown>): Promise<unknown> {
  return shoot().catch(async (error) => {
    if (!['offline', 'server-down'].includes(explainError(error).code)) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return onceOnline(shoot);
  });
}

/** A side's current move. Each turn is a separate errand, so a slow one does not block the next. */
export function useShot(
  duel: Duel,
  side: 0 | 1,
  hidden: HiddenFleet | undefined,
  key: Wallet | undefined,
): Shot {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const player = useSession().player!;
  const handle = useErrand(`shot:${duel.id}:${duel.sides[side].shots.length}`);
  const { errand, isUnderWay, topic } = handle;
  const isSent = isUnderWay || errand?.stage === 'done';
  return {
    ...handle,
    aimedAt: isSent ? cellIn(errand?.label) : undefined,
    canFire: !isSent || errand?.stage === 'unsure',
    fire(cell) {
      if (errand?.stage === 'unsure') errands.forget(topic);
      const signer = key ?? player.wallet;
      void errands.run(topic, labelOf(cell), (_options, payer) => {
        if (!key) void payer.ask(player.address, { entry: { duelId: duel.id } });
        const shoot = (): Promise<unknown> =>
          payer.send(signer, (options) =>
            fireShot(blokaz, signer, { ...hidden!, duel, cell: cell ?? 0, ...options }),
          );
        // A wallet must not prompt later, unasked.
        return key || player.kind === 'guest' ? onceOnline(shoot) : shoot();
      });
    },
  };
}
