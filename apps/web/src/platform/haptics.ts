import { settings } from './storage/settings.ts';

export type Touch = 'pick' | 'place' | 'clear' | 'refuse';

const VIBRATIONS: Record<Touch, number[]> = {
  pick: [6],
  place: [14],
  clear: [18, 30, 28],
  refuse: [30, 40, 30],
};

let motor = (touch: Touch): void => {
  // Safari has no vibration, and Chrome complains of one before the first tap.
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate(VIBRATIONS[touch]);
  }
};

/** Lets a host with haptics of its own take over from the browser's. */
export function setHapticMotor(next: (touch: Touch) => void): void {
  motor = next;
}

export function vibrate(touch: Touch): void {
  if (settings.get().haptics) motor(touch);
}
