import { openAudio, strike, type Voice } from './audio.ts';

const BEAT = 0.72;
const SAMPLE_RATE = 22_050;
const PAD: Voice = { wave: 'sine', length: 6 * BEAT, volume: 0.035, attack: 0.7 };
const BASS: Voice = { wave: 'triangle', length: 3 * BEAT, volume: 0.07, attack: 0.02 };
const CHIME: Voice = { wave: 'sine', length: 2 * BEAT, volume: 0.045 };

/** Each bar's bass note and chord, in semitones above middle C. */
const BARS = [
  [-12, 4, 7, 11],
  [-15, 0, 4, 7],
  [-19, 0, 4, 9],
  [-17, 2, 7, 9],
  [-12, 4, 7, 14],
  [-20, 2, 7, 11],
  [-19, 0, 7, 9],
  [-17, 2, 5, 11],
] as const;

/**
 * For each half-beat, which note of the chord the chime plays. The music plays all the bars with each figure in turn.
 */
const FIGURES = ['1.2.3.2.', '3.12.3.1'];

/** Renders the whole loop into a buffer once, so that playing it costs the page nothing. */
async function compose(): Promise<AudioBuffer> {
  const length = Math.round(FIGURES.length * BARS.length * 4 * BEAT * SAMPLE_RATE);
  const studio = new OfflineAudioContext(1, length + PAD.length * SAMPLE_RATE, SAMPLE_RATE);
  const bars = FIGURES.flatMap((figure) => BARS.map((notes) => ({ figure, notes })));
  for (const [bar, { figure, notes }] of bars.entries()) {
    const start = bar * 4 * BEAT;
    notes.forEach((note, index) => strike(studio, note, start, index === 0 ? BASS : PAD));
    for (const [half, mark] of [...figure].entries()) {
      if (mark !== '.') strike(studio, notes[Number(mark)]! + 12, start + (half * BEAT) / 2, CHIME);
    }
  }
  // What still rings after the last bar is added to the first, so that the loop has no seam.
  const samples = (await studio.startRendering()).getChannelData(0);
  samples.subarray(length).forEach((sample, index) => (samples[index]! += sample));
  const loop = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  loop.copyToChannel(samples, 0);
  return loop;
}

let piece: Promise<AudioBuffer> | undefined;

/** Loops the music until the signal aborts. */
export async function playMusic(signal: AbortSignal): Promise<void> {
  const buffer = await (piece ??= compose());
  if (signal.aborted) return;
  const audio = openAudio();
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  source.connect(audio.destination);
  // Take the offset from the audio clock, so that the music does not start over with each game.
  source.start(0, audio.currentTime % buffer.duration);
  signal.addEventListener('abort', () => source.stop());
  // A browser blocks audio until the first tap or key press.
  for (const touch of ['pointerup', 'keydown'])
    addEventListener(touch, openAudio, { signal, capture: true });
}
