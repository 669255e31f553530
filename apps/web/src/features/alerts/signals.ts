let audio: AudioContext | undefined;

/** Three plucked strings. A browser stays silent until its page has been touched once. */
export function pluck(): void {
  audio ??= new AudioContext();
  void audio.resume();
  // Notes that were queued while it is suspended would all sound at the next touch.
  if (audio.state !== 'running' && !navigator.userActivation?.hasBeenActive) return;
  for (const [index, frequency] of [392, 523.25, 659.25].entries()) {
    const start = audio.currentTime + index * 0.11;
    const string = new OscillatorNode(audio, { type: 'triangle', frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.9);
    string.connect(loudness).connect(audio.destination);
    string.start(start);
    string.stop(start + 0.9);
  }
}

/** Returns null where the browser will not show one. Some phones grant leave, and then refuse. */
export function notify(title: string, body: string): Notification | null {
  try {
    if (Notification.permission !== 'granted') return null;
    const notification = new Notification(title, { body, tag: 'wine-dark-sea' });
    notification.onclick = () => focus();
    return notification;
  } catch {
    return null;
  }
}
