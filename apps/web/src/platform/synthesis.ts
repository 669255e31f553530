// Every sound is made on the spot, so there is no file to fetch.

type Voice = (out: AudioNode, at: number) => void;

function fading(out: AudioNode, at: number, level: number, seconds: number): GainNode {
  const fade = new GainNode(out.context, { gain: 0 });
  fade.gain.setValueAtTime(level, at).exponentialRampToValueAtTime(0.001, at + seconds);
  fade.connect(out);
  return fade;
}

function tone(out: AudioNode, at: number, options: OscillatorOptions, level: number, seconds: number): OscillatorNode {
  const source = new OscillatorNode(out.context, options);
  source.connect(fading(out, at, level, seconds));
  source.start(at);
  source.stop(at + seconds);
  return source;
}

function lyre(gap: number, ...frequencies: number[]): Voice {
  return (out, at) => {
    for (const [string, frequency] of frequencies.entries())
      tone(out, at + string * gap, { type: 'triangle', frequency }, 0.12, 1.1);
  };
}

/** A short burst of noise around one pitch, like bone on wood. */
function knock(out: AudioNode, at: number, frequency: number, level: number): void {
  const buffer = out.context.createBuffer(1, 2048, out.context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(out.context, { buffer });
  source
    .connect(new BiquadFilterNode(out.context, { type: 'bandpass', frequency, Q: 5 }))
    .connect(fading(out, at, level, 0.05));
  source.start(at);
}

export const SOUNDS = {
  yourMove: lyre(0.11, 392, 523.25, 659.25),
  won: lyre(0.08, 293.66, 440, 587.33, 739.99, 880),
  lost: lyre(0.2, 349.23, 311.13, 261.63, 174.61),
  tied: lyre(0.16, 392, 415.3, 392),
  tumble(out, at) {
    for (const [bounce, after] of [0, 0.05, 0.13, 0.18, 0.3, 0.37, 0.46, 0.52].entries())
      knock(out, at + after, 1400 + 1400 * Math.random(), 0.9 - 0.09 * bounce);
  },
  shield(out, at) {
    for (const frequency of [523, 831, 1307]) tone(out, at, { frequency }, 0.035, 0.6);
    for (const after of [0.12, 0.24, 0.32]) knock(out, at + after, 1900, 0.7);
  },
  drum(out, at) {
    tone(out, at, { frequency: 130 }, 0.5, 0.45)
      .frequency.setValueAtTime(130, at)
      .exponentialRampToValueAtTime(48, at + 0.25);
  },
} satisfies Record<string, Voice>;

export type Sound = keyof typeof SOUNDS;
