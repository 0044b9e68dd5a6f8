// Plain HTTP has no wake lock, but phones stay awake for a video. Ours is blank and silent. Safari asks that it has a
// sound track, and is neither muted nor looped. Elsewhere that would stop the music, so it is muted, and fills the page.

import { canShareAudio, shareAudio } from './audio_session.js';

const video = /** @type {HTMLVideoElement} */ (document.getElementById('awake'));

// As a data URL, because Safari loads other media by ranges, which the laptop does not serve.
fetch('/page/awake.mp4').then((response) => response.blob()).then((blob) => {
  const reader = new FileReader();
  reader.onload = () => { video.src = String(reader.result); };
  reader.readAsDataURL(blob);
}).catch(() => {});

// Music that is started stops the video, and the next tap must not stop the music in turn.
video.addEventListener('pause', shareAudio);

video.addEventListener('timeupdate', () => {
  if (video.currentTime > video.duration / 2) {
    video.currentTime = 0;
  }
});

/** The first time, it works only during a tap. If it is refused, the next tap tries again. */
export function stayAwake() {
  if (video.src && video.paused) {
    video.muted = !canShareAudio();
    video.play().catch(() => {});
  }
}

export function allowSleep() {
  video.pause();
}
