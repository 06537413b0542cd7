// Small sounds, made on the spot.

import { preferences } from "../state/stored.ts";

/** When it starts and how long it lasts in seconds, its pitch in hertz, and the pitch that it slides to. */
type Note = [at: number, length: number, pitch: number, slide?: number];

const tune = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, at) => [at * step, length, pitch]);

const SOUNDS = {
  thud: { wave: "sine", volume: .5, notes: [[0, .22, 130, 40], [.03, .1, 220, 60]] },
  slap: { wave: "triangle", volume: .16, notes: [[0, .06, 620, 160]] },
  tick: { wave: "square", volume: .03, notes: [[0, .03, 1100]] },
  drum: { wave: "sine", volume: .35, notes: [[0, .12, 180, 70], [.13, .2, 140, 50]] },
  chime: { wave: "sine", volume: .13, notes: tune(.11, .4, 784, 1175) },
  stamp: { wave: "square", volume: .1, notes: [[0, .1, 160, 60]] },
  coins: { wave: "square", volume: .035, notes: tune(.06, .12, 1319, 1760, 1568, 2093) },
  horn: { wave: "sawtooth", volume: .05, notes: [...tune(.09, .1, 392, 523, 659), [.27, .35, 784]] },
  dice: { wave: "triangle", volume: .13, notes: tune(.075, .035, 700, 520, 810, 600, 460) },
  puff: { wave: "sawtooth", volume: .05, notes: [[0, .45, 420, 90], [.02, .45, 445, 85]] },
  ouch: { wave: "square", volume: .05, notes: [[0, .3, 240, 80]] },
  trombone: { wave: "sawtooth", volume: .07, notes: [...tune(.3, .28, 233, 220, 208), [.9, .8, 196, 170]] },
  knell: {
    wave: "triangle",
    volume: .3,
    notes: [[0, .08, 900, 200], [.45, 2.2, 98, 92], [.45, 1.8, 139, 131], [.45, 1.2, 294]],
  },
  mend: { wave: "sine", volume: .14, notes: [[0, .15, 150, 60], ...tune(.14, .8, 440, 554, 659, 880)] },
  heartbeat: { wave: "sine", volume: .5, notes: [0, .2, .8, 1].map((at): Note => [at, .16, 85, 45]) },
  doomsday: {
    wave: "sawtooth",
    volume: .07,
    notes: [...tune(.35, .6, 220, 208, 165), [1.05, 2, 110, 55], [1.05, 2, 156, 78]],
  },
  fanfare: {
    wave: "sawtooth",
    volume: .06,
    notes: [...tune(.15, .14, 523, 523, 523), [.45, .4, 659], [.9, .18, 587], [1.1, .18, 659], [
      1.3,
      1.1,
      784,
    ], [1.3, 1.1, 523]],
  },
} satisfies Record<string, { wave: OscillatorType; volume: number; notes: Note[] }>;

export type Sound = keyof typeof SOUNDS;

const CHIME_MS = 500;
let chimedAt = -Infinity;
let audio: AudioContext | undefined;

/** `since` is when the cause of it arrived, by `performance.now()`. */
export function play(name: Sound, delay = 0, since = performance.now()): void {
  // A browser refuses sound, and complains, until the player has touched the page.
  if (!preferences.peek().sound || navigator.userActivation?.hasBeenActive === false) return;
  // The chime alone calls the player back from another tab. One piece of news can ring it twice.
  if (name === "chime") {
    if (since - chimedAt < CHIME_MS) return;
    chimedAt = since;
  } else if (document.hidden) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const { wave, volume, notes } = SOUNDS[name];
  for (const [at, length, pitch, slide] of notes as Note[]) {
    const start = audio.currentTime + delay + at;
    const voice = new OscillatorNode(audio, { type: wave });
    const envelope = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(pitch, start);
    if (slide) voice.frequency.exponentialRampToValueAtTime(slide, start + length);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + .008);
    envelope.gain.exponentialRampToValueAtTime(volume / 30, start + length);
    voice.connect(envelope).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
