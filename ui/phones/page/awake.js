// Plain HTTP has no wake lock, but phones stay awake for a video. Safari asks that it has a sound track, and is
// neither muted nor looped. Ours is blank and silent.

const video = /** @type {HTMLVideoElement} */ (document.getElementById('awake'));

// As a data URL, because Safari loads other media by ranges, which the laptop does not serve.
fetch('/page/awake.mp4').then((response) => response.blob()).then((blob) => {
  const reader = new FileReader();
  reader.onload = () => { video.src = String(reader.result); };
  reader.readAsDataURL(blob);
}).catch(() => {});

video.addEventListener('timeupdate', () => {
  if (video.currentTime > video.duration / 2) {
    video.currentTime = 0;
  }
});

/** The first time, it works only during a tap. If it is refused, the next tap tries again. */
export function stayAwake() {
  if (video.src && video.paused) {
    video.play().catch(() => {});
  }
}

export function allowSleep() {
  video.pause();
}
