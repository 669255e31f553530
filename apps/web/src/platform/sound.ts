import { lazyModule } from './lazy-module';
import { usePreferences } from './preferences';
import type { Sound } from './synthesis';

const synthesis = lazyModule(() => import('./synthesis'), true);

let audio: AudioContext | undefined;

/** A browser makes sound only from a context that was started within a touch or a key press. */
export function allowSound(): void {
  function start(): void {
    if (!usePreferences.getState().sound) return;
    audio ??= new AudioContext();
    void audio.resume();
  }
  for (const type of ['click', 'keyup']) addEventListener(type, start);
}

/** Plays it `delay` seconds from now, and returns the way to cut it short. */
export function play(sound: Sound, delay = 0): () => void {
  const { code } = synthesis.useDelivery.getState();
  // What was queued on a suspended context would all sound at the next touch.
  if (!code || audio?.state !== 'running' || !usePreferences.getState().sound) return () => {};
  const out = new GainNode(audio);
  out.connect(audio.destination);
  code.SOUNDS[sound](out, audio.currentTime + delay);
  return () => out.disconnect();
}
