// A wake lock for plain HTTP, which has no `navigator.wakeLock`: browsers also keep the screen on for a playing video.
// Chromium and Firefox count a stream however small it is. This one stands still, so there is nothing to decode.

import { advise } from "./advice.js";

/** @typedef {{ released: boolean, release(): unknown }} Lock What is used of a `WakeLockSentinel`. */

/** WebKit counts only a video that is not muted and has a sound track. Elsewhere that could stop the player's music. */
const NEEDS_SOUND = navigator.vendor.startsWith("Apple");
const FRAME_MS = 100;
const MAX_FRAMES = 50;
/** A browser may want a touch first, and each touch is two tries. */
const REFUSALS_BEFORE_ADVICE = 5;

/** @param {MediaStream} stream */
function addSilence(stream) {
  // Or an iPhone would stop other apps' sound, and play the game's though it is set to silent.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "ambient" });
  const audio = new AudioContext();
  stream.addTrack(audio.createMediaStreamDestination().stream.getAudioTracks()[0]);
  return audio;
}

/** @returns {Promise<Lock>} */
async function playVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const audio = NEEDS_SOUND ? addSilence(stream) : undefined;
  const video = document.createElement("video");
  Object.assign(video, { id: "awake", ariaHidden: "true", playsInline: true, muted: !audio, srcObject: stream });
  document.body.append(video);
  const release = () => {
    video.srcObject = null;
    video.remove();
    audio?.close();
  };
  // It starts with a frame, and WebKit may miss the first. A pause makes `play` give up.
  let frames = 0;
  const painting = setInterval(() => (++frames > MAX_FRAMES ? video.pause() : pen?.fillRect(0, 0, 2, 2)), FRAME_MS);
  try {
    await video.play();
  } catch (error) {
    release();
    throw error;
  } finally {
    clearInterval(painting);
  }
  return {
    release,
    // A call, or another app's sound, pauses it.
    get released() {
      return video.paused;
    },
  };
}

/** @returns {() => Promise<Lock>} It tells the player what to do, once, if it keeps being refused. */
export function createVideoLock() {
  let [refusals, hasAdvised] = [0, false];
  return async () => {
    try {
      const lock = await playVideo();
      refusals = 0;
      return lock;
    } catch (error) {
      if (++refusals >= REFUSALS_BEFORE_ADVICE && !hasAdvised) {
        hasAdvised = true;
        advise("screen-may-sleep");
      }
      throw error;
    }
  };
}
