import { openAudio, strike, type Voice } from './audio.ts';

const BELL: Voice = { wave: 'sine', length: 0.45, volume: 0.13 };
const HORN: Voice = { wave: 'triangle', length: 0.5, volume: 0.12 };

/** Notes are steps of the scale below, counted from middle C. */
const TUNES = {
  pick: { notes: [5], voice: { wave: 'sine', length: 0.06, volume: 0.05 } },
  place: { notes: [-2], voice: { wave: 'triangle', length: 0.1, volume: 0.22 } },
  refuse: { notes: [-5, -6], voice: { wave: 'triangle', length: 0.1, volume: 0.16 } },
  clear: { notes: [2, 3, 5], voice: BELL },
  lines: { notes: [2, 3, 5, 7, 8], voice: BELL },
  empty: { notes: [0, 2, 3, 5, 7, 8, 10, 12], voice: BELL },
  star: { notes: [7, 10], voice: BELL },
  best: { notes: [5, 7, 8, 10, 12], voice: HORN },
  win: { notes: [3, 5, 7, 8, 7, 10], voice: HORN },
  over: { notes: [4, 2, 1, -1], voice: HORN },
} satisfies Record<string, { notes: number[]; voice: Voice }>;

/** C major's pentatonic scale, in which no two notes clash, with each other or with the music. */
const SCALE = [0, 2, 4, 7, 9];
const HIGHEST_RISE = 9;
const NOTE_GAP = 0.06;

export type Tune = keyof typeof TUNES;

function semitonesOf(step: number): number {
  return 12 * Math.floor(step / SCALE.length) + SCALE.at(step % SCALE.length)!;
}

/** Plays a tune `rise` steps up the scale. Each move of a combo plays a step higher. */
export function playTune(name: Tune, rise: number): void {
  const { notes, voice } = TUNES[name];
  try {
    const audio = openAudio();
    for (const [index, step] of notes.entries()) {
      const note = semitonesOf(step + Math.min(rise, HIGHEST_RISE));
      strike(audio, note, audio.currentTime + index * NOTE_GAP, voice);
    }
  } catch {
    // A device with no working audio still plays the game.
  }
}
