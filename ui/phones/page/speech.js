// Reads aloud to a guest who cannot read. A voice that is not on the phone would send the words to a server.

const synthesis = window.speechSynthesis;
let said = '';
let waiting = 0;
let armed = false;
/** @type {View | null} */
let unsaid = null;

/**
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined}
 */
function voiceFor(language) {
  const local = synthesis.getVoices().filter((voice) => voice.localService);
  const speaks = (/** @type {string} */ tag) => local.filter((voice) => `${voice.lang.replace('_', '-')}-`.startsWith(`${tag}-`));
  const all = [...speaks(language), ...speaks(language.split('-')[0])];
  return all.find((voice) => voice.default) || all[0];
}

/**
 * @param {string} words
 * @param {string} language
 * @returns {boolean} whether there was a voice
 */
function say(words, language) {
  const voice = voiceFor(language);
  if (voice) {
    synthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
  }
  return Boolean(voice);
}

function catchUp() {
  if (unsaid && say(unsaid.aloud || '', unsaid.language)) {
    unsaid = null;
  }
}

/** iOS speaks only once it has done so during a tap. */
export function armSpeech() {
  armed = armed || (said !== '' && say('', document.documentElement.lang));
}

/** @param {View} view */
export function readAloud(view) {
  const news = view.aloud === null ? '' : `${view.turn} ${view.aloud}`;
  if (!synthesis || news === said) {
    return;
  }
  said = news;
  unsaid = null;
  clearTimeout(waiting);
  synthesis.cancel();
  // The list of voices may come late.
  synthesis.onvoiceschanged = catchUp;
  if (view.aloud) {
    waiting = setTimeout(() => {
      unsaid = view;
      catchUp();
    }, view.suspense);
  }
}
