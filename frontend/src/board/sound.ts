/** Every sound, synthesised: wood on felt for moves, and a family of small bells for events. */
import { isCapture, isCastling, promotionOf } from './model/moves';
import { boardSettings } from './settings';
import type { BoardMove } from './types';

export type SoundName = keyof typeof SOUNDS;

/** One decaying voice. Times are in seconds from the sound's start. */
interface Voice {
  at: number;
  hertz: number;
  level: number;
  decay: number;
  /** Noise in a band around `hertz`, rather than a tone. */
  noise?: boolean;
}

const ATTACK = 0.002;
const SILENCE = 0.0001;
const NOISE_SECONDS = 0.1;
const NOISE_SHARPNESS = 1.4;

/** The board's thump, the piece's two lowest modes and the felt's brush. */
const knock = (at: number, pitch: number, level: number): Voice[] => [
  { at, hertz: 150 * pitch, level: 0.55 * level, decay: 0.11 },
  { at, hertz: 390 * pitch, level: 0.34 * level, decay: 0.06 },
  { at, hertz: 870 * pitch, level: 0.12 * level, decay: 0.035 },
  { at, hertz: 1300 * pitch, level: 0.5 * level, decay: 0.03, noise: true },
];

/** A small bell's partials are not harmonics, and the higher ones die first. */
const bell = (at: number, hertz: number, decay = 0.7): Voice[] => [
  { at, hertz, level: 0.2, decay },
  { at, hertz: hertz * 2.76, level: 0.05, decay: decay / 2 },
  { at, hertz: hertz * 5.4, level: 0.015, decay: decay / 4 },
];

const [D4, E4, D5, FS5, A5, D6] = [293.66, 329.63, 587.33, 739.99, 880, 1174.66];

const SOUNDS = {
  move: knock(0, 1, 1),
  capture: [...knock(0, 2.3, 0.7), ...knock(0.05, 0.9, 1.1)],
  castle: [...knock(0, 1, 0.9), ...knock(0.12, 1.18, 0.8)],
  check: bell(0.03, D6, 0.55),
  promotion: [...bell(0.04, D5), ...bell(0.11, A5), ...bell(0.18, D6)],
  start: [...bell(0, D5), ...bell(0.14, A5, 1)],
  end: [...bell(0, A5), ...bell(0.17, FS5), ...bell(0.34, D5, 1.5)],
  right: [...bell(0, FS5, 0.4), ...bell(0.09, D6)],
  wrong: [...bell(0, E4, 0.3), ...bell(0.12, D4, 0.45)],
  tick: [{ at: 0, hertz: 2600, level: 0.6, decay: 0.025, noise: true }, ...knock(0, 4, 0.2)],
} satisfies Record<string, Voice[]>;

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

function openAudio(): typeof audio {
  // A browser plays nothing before the first touch or key, and warns at any attempt.
  if (!audio && typeof AudioContext !== 'undefined' && navigator.userActivation?.hasBeenActive !== false) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    audio = { context, noise };
  }
  if (audio?.context.state === 'suspended') void audio.context.resume();
  return audio;
}

export function playSound(name: SoundName, delayMs = 0): void {
  const volume = Math.min(1, boardSettings.volume.get() / 100);
  const opened = boardSettings.sound.get() && volume > 0 && openAudio();
  if (!opened) return;
  const { context } = opened;
  for (const { at, hertz, level, decay, noise } of SOUNDS[name] as Voice[]) {
    const start = context.currentTime + delayMs / 1000 + at;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    // Loudness is heard roughly as the root of the amplitude.
    envelope.gain.linearRampToValueAtTime(level * volume ** 2, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + decay);
    const source = noise
      ? new AudioBufferSourceNode(context, { buffer: opened.noise })
      : new OscillatorNode(context, { frequency: hertz });
    const band =
      noise && new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: NOISE_SHARPNESS });
    (band ? source.connect(band) : source).connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + decay);
  }
}

export function playMove(move: BoardMove, delayMs: number): void {
  playSound(isCastling(move) ? 'castle' : isCapture(move) ? 'capture' : 'move', delayMs);
  if (promotionOf(move)) playSound('promotion', delayMs);
  else if (move.check) playSound('check', delayMs);
}
