import { lazyModule } from './lazy-module';
import { usePreferences } from './preferences';
import type { Sound } from './synthesis';

const synthesis = lazyModule(() => import('./synthesis'), true);

const HEAD_START_MS = 150;

let audio: AudioContext | undefined;

/** Asks to make sound, unless it is switched off. The context runs once the browser agrees. */
export function startSound(): AudioContext | undefined {
  if (!usePreferences.getState().sound) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
  return audio;
}

/** Most browsers make sound only from a context that was started within a touch or a key press. */
export function allowSound(): void {
  for (const type of ['click', 'keyup']) addEventListener(type, startSound);
}

/** Plays it `delay` seconds from now, and returns the way to cut it short. */
export function play(sound: Sound, delay = 0): () => void {
  const { code } = synthesis.useDelivery.getState();
  // What was queued on a suspended context would all sound at the next touch.
  if (!code || audio?.state !== 'running' || !usePreferences.getState().sound) return () => {};
  const out = new GainNode(audio);
  out.connect(audio.destination);
  const at = audio.currentTime + delay;
  const make = () => code.SOUNDS[sound](out, Math.max(at, out.context.currentTime));
  // Each is made as its time nears, since a reveal's together would hold up its first frame.
  // One that is due does not wait for a timer, which a hidden tab would hold back.
  const wait = 1000 * delay - HEAD_START_MS;
  const making = wait > 0 ? setTimeout(make, wait) : undefined;
  if (wait <= 0) make();
  return () => {
    clearTimeout(making);
    out.disconnect();
  };
}
