// Notes and noise, made on the spot with Web Audio.

const NOISE_SECONDS = 5;

let hiss;

/** A note is [wave or "noise", first pitch, last pitch, start, length]. */
export function strike(output, [wave, first, last, start, length], level, delay = 0) {
  const { context } = output;
  const from = context.currentTime + delay + start;
  const { source, pitched } = sounding(context, wave);
  pitched.frequency.setValueAtTime(first, from).exponentialRampToValueAtTime(last, from + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(level, from + 0.01).exponentialRampToValueAtTime(level / 250, from + length);
  pitched.connect(envelope).connect(output);
  source.start(from);
  source.stop(from + length);
}

/** A source that has yet to start, and the node that gives it a pitch: itself, or a filter on its noise. */
export function sounding(context, wave) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, pitched: source };
  }
  hiss ??= noise(context);
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  return { source, pitched: source.connect(new BiquadFilterNode(context, { type: "bandpass" })) };
}

function noise(context) {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let nth = 0; nth < samples.length; nth++) samples[nth] = 2 * Math.random() - 1;
  return buffer;
}
