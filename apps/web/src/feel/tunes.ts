/** Semitones above middle C. */
const TUNES = {
  pick: { notes: [12], wave: 'sine', length: 0.06, volume: 0.05 },
  place: { notes: [-5], wave: 'triangle', length: 0.1, volume: 0.22 },
  refuse: { notes: [-12, -14], wave: 'triangle', length: 0.1, volume: 0.16 },
  clear: { notes: [12, 16, 19], wave: 'sine', length: 0.28, volume: 0.14 },
  best: { notes: [12, 16, 19, 24, 28], wave: 'triangle', length: 0.4, volume: 0.13 },
  over: { notes: [7, 3, 0, -5], wave: 'triangle', length: 0.35, volume: 0.13 },
} as const;

/** Each step of a streak climbs a major scale, for one octave. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const MIDDLE_C = 261.63;
const NOTE_GAP = 0.07;

let audio: AudioContext | undefined;

export type Tune = keyof typeof TUNES;

export function playTune(name: Tune, step: number): void {
  const { notes, wave, length, volume } = TUNES[name];
  const rise = SCALE[Math.min(step, SCALE.length - 1)]!;
  try {
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
    for (const [index, note] of notes.entries()) {
      const start = audio.currentTime + index * NOTE_GAP;
      const frequency = MIDDLE_C * 2 ** ((note + rise) / 12);
      const tone = new OscillatorNode(audio, { type: wave, frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
      envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  } catch {
    // A device with no working audio still plays the game.
  }
}
