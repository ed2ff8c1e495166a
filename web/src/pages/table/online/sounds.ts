import { kept } from "../../../api/storage";

export const wantsSounds = kept("sounds", false);

/** Each note's pitch in hertz, and its start and length in seconds. */
const SOUNDS = {
  move: { volume: 0.05, notes: [[330, 0, 0.07]] },
  turn: {
    volume: 0.09,
    notes: [
      [659, 0, 0.5],
      [988, 0.13, 0.7],
    ],
  },
} as const;

let audio: AudioContext | undefined;

/** A browser lets a page start its audio only from a click or a key. */
function wake() {
  if (!wantsSounds.get()) return;
  audio ??= new AudioContext();
  audio.resume();
}
for (const type of ["click", "keydown"]) addEventListener(type, wake);

export function chooseSounds(on: boolean) {
  wantsSounds.set(on);
  wake();
  playSound("turn");
}

export function playSound(name: keyof typeof SOUNDS) {
  if (!audio || !wantsSounds.get()) return;
  const { volume, notes } = SOUNDS[name];
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
