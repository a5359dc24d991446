import { useState } from 'react';
import type { Address } from 'viem';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { useErrands } from '../../chain/sending/useErrand.ts';
import type { DriverSetting } from '../runs/driver.ts';
import type { RunSlot } from '../runs/machine.ts';

/** Creates a screen's driver, once. Give the screen a `key`, so that it remounts when the player changes. */
export function useDriver<Driver>(
  slot: RunSlot,
  player: Address,
  create: (setting: DriverSetting) => Driver,
): Driver {
  const blokaz = useBlokaz();
  const errands = useErrands();
  return useState(() => create({ blokaz, errands, slot, player }))[0];
}
