// The phone may be the one that plays the party's music. Only Safari lets a page say how it shares the speaker.

let taken = false;

/** Whether the page can make a sound without stopping the music. */
export function canShareAudio() {
  return Boolean(navigator.audioSession);
}

export function shareAudio() {
  if (navigator.audioSession) {
    navigator.audioSession.type = 'ambient';
  }
}

/**
 * An iPhone's silent switch mutes an alarm, unless the page takes the session, which stops the music. That is done
 * once: whoever starts their music again has chosen.
 * @param {boolean} hasAlarm whether the game that is shown has one
 */
export function fitAudioToGame(hasAlarm) {
  if (!hasAlarm) {
    shareAudio();
  } else if (navigator.audioSession && !taken) {
    taken = true;
    navigator.audioSession.type = 'playback';
  }
}

shareAudio();
