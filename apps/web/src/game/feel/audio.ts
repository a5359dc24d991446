const MIDDLE_C = 261.63;

export interface Voice {
  wave: OscillatorType;
  /** Seconds to fade out. */
  length: number;
  volume: number;
  /** Seconds to swell. A struck note has almost none. */
  attack?: number;
}

let audio: AudioContext | undefined;

/** The page's one audio output. It throws on a device that has none. */
export function openAudio(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  return audio;
}

/** Sounds one note, given in semitones above middle C. */
export function strike(
  context: BaseAudioContext,
  note: number,
  start: number,
  { wave, length, volume, attack = 0.005 }: Voice,
): void {
  const tone = new OscillatorNode(context, { type: wave, frequency: MIDDLE_C * 2 ** (note / 12) });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}
