// Plays what the game hands over. The browser mixes on a thread of its own, so a slow frame leaves no gap.

const FADE_SECONDS = 1 / 3;
/** The game's own rate. Pieces that were resampled one by one would click where they meet. */
const RATE = 44_100;

export function createSound() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Map<number, { loudness: number, gain?: GainNode, end: number }>} */
  const streams = new Map();

  // Browsers keep sound off until a gesture. A hidden page is silent.
  for (const gesture of ["pointerup", "touchend", "keydown", "gamepadconnected"]) {
    addEventListener(gesture, start, { capture: true });
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));

  function start() {
    if (!globalThis.AudioContext) return;
    context ??= new AudioContext({ sampleRate: RATE });
    if (context.state !== "running") context.resume();
  }

  /**
   * @param {AudioContext} audio
   * @param {Float32Array[]} channels
   */
  function source(audio, channels) {
    const buffer = audio.createBuffer(channels.length, channels[0].length, RATE);
    channels.forEach((samples, index) => buffer.getChannelData(index).set(samples));
    return new AudioBufferSourceNode(audio, { buffer });
  }

  return {
    /**
     * @param {Float32Array} samples
     * @param {number} left
     * @param {number} right
     */
    playEffect(samples, left, right) {
      if (!context || document.hidden) return;
      const node = source(
        context,
        [left, right].map((gain) => samples.map((sample) => sample * gain)),
      );
      node.connect(context.destination);
      node.start();
    },
    /**
     * @param {number} id
     * @param {number} loudness At 0 the stream ends.
     */
    fadeStream(id, loudness) {
      const stream = { end: 0, ...streams.get(id), loudness };
      stream.gain?.gain.setTargetAtTime(loudness, stream.gain.context.currentTime, FADE_SECONDS);
      if (loudness > 0) streams.set(id, stream);
      else streams.delete(id);
    },
    /** @param {number} id Before there can be any sound, it wants nothing. */
    secondsQueued: (id) => (context ? Math.max(0, (streams.get(id)?.end ?? 0) - context.currentTime) : Infinity),
    /**
     * @param {number} id
     * @param {Float32Array} samples
     */
    queueSound(id, samples) {
      const stream = streams.get(id);
      if (!context || !stream) return;
      if (!stream.gain) {
        stream.gain = new GainNode(context, { gain: 0 });
        stream.gain.gain.setTargetAtTime(stream.loudness, context.currentTime, FADE_SECONDS);
        stream.gain.connect(context.destination);
      }
      // On a whole sample, so that the pieces meet exactly.
      const begins = Math.max(stream.end, Math.ceil((context.currentTime + 0.05) * RATE) / RATE);
      const node = source(context, [samples]);
      node.connect(stream.gain);
      node.start(begins);
      stream.end = begins + samples.length / RATE;
    },
  };
}
