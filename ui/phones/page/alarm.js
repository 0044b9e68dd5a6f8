// A ring and a buzz where the phone allows them. The red screen is the alarm that always works.

/** @type {AudioContext | null} */
let audio = null;

/** Browsers only allow sound that was set up during a tap, and iOS leaves it "interrupted" after a lock. */
export function armAlarm() {
  if (!audio && window.AudioContext) {
    audio = new AudioContext();
  }
  if (audio && audio.state !== 'running') {
    audio.resume().catch(() => {});
  }
}

export function ringAlarm() {
  if (!audio) {
    return;
  }
  if (navigator.vibrate) {
    navigator.vibrate([300, 100, 300]);
  }
  // Tones given to a stopped context would ring at some later tap.
  if (audio.state !== 'running') {
    return;
  }
  for (const [index, pitch] of [1319, 988, 1319, 988].entries()) {
    const tone = audio.createOscillator();
    tone.frequency.value = pitch;
    tone.connect(audio.destination);
    tone.start(audio.currentTime + index * 0.2);
    tone.stop(audio.currentTime + index * 0.2 + 0.17);
  }
}
