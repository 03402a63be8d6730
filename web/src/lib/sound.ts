// Quiet sounds, synthesised so that there is nothing to download.
import { preferences } from './preferences';

/** A struck note: start and length in seconds, pitch in hertz, loudness from 0 to 1. */
type Note = readonly [start: number, length: number, pitch: number, loudness: number];

const KNOCK: Note[] = [
  [0, 0.07, 310, 0.16],
  [0, 0.04, 940, 0.11],
  [0, 0.02, 2350, 0.07],
];

const SOUNDS = {
  stone: KNOCK,
  capture: [...KNOCK, [0.13, 0.03, 2100, 0.05], [0.19, 0.03, 2600, 0.04], [0.24, 0.03, 1900, 0.03]],
  pass: [[0, 0.35, 440, 0.05]],
  refused: [[0, 0.14, 165, 0.1]],
  end: [
    [0, 0.6, 392, 0.05],
    [0.13, 0.6, 523, 0.05],
    [0.26, 0.9, 659, 0.04],
  ],
  won: [
    [0, 0.3, 523, 0.06],
    [0.12, 0.3, 659, 0.06],
    [0.24, 0.3, 784, 0.06],
    [0.4, 1.2, 1047, 0.05],
    [0.4, 1.2, 659, 0.04],
    [0.4, 1.2, 523, 0.04],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

function strike(audio: AudioContext, [start, length, pitch, loudness]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(loudness, at + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + length);
  tone.connect(envelope).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

function wake(): AudioContext | undefined {
  if (!preferences.get().sound || typeof AudioContext === 'undefined') return undefined;
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
  return context;
}

// Safari starts sound only during a tap, and stops it when the phone sleeps. The opponent's move comes
// at no tap. Starting it takes a while, so the first screen is spared that.
for (const gesture of ['click', 'touchend', 'keydown'])
  addEventListener(gesture, () => (context || location.hash.length > 2) && wake(), true);

export function playSound(sound: Sound): void {
  // Before the first tap the browser would hold sounds back, then play them all at once.
  const audio = navigator.userActivation?.hasBeenActive === false ? undefined : wake();
  if (audio) for (const note of SOUNDS[sound]) strike(audio, note);
}
