// Calls a player who is looking elsewhere, by the tab's title and a chime, and reports when the
// table has been seen. The markup says when, in `data-call` and `data-unseen`.

const TITLE = document.title;
const SOUND_KEY = "sound";
const CHIME_HERTZ = [660, 880];

/** @type {AudioContext | null} */
let audio = null;
let wasCalled = false;

const wantsSound = () => localStorage.getItem(SOUND_KEY) === "on";

/** @param {() => void} reportSeen */
export function watchAttention(reportSeen) {
  const update = () => {
    showCall();
    const unseen = document.querySelector("[data-connected] [data-unseen]");
    if (!unseen || document.hidden) return;
    unseen.removeAttribute("data-unseen");
    reportSeen();
  };
  const attributeFilter = ["data-call", "data-unseen", "data-connected"];
  new MutationObserver(update).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter,
  });
  document.addEventListener("visibilitychange", update);
  document.addEventListener("input", toggleSound);
  document.addEventListener("click", wakeAudio);
  document.addEventListener("keydown", wakeAudio);
  update();
}

function showCall() {
  const call = document.querySelector("#turn[data-call]") ?? document.querySelector("[data-call]");
  const title = call && document.hidden ? `● ${call.getAttribute("data-call")} · ${TITLE}` : TITLE;
  if (document.title !== title) document.title = title;
  if (call && !wasCalled && (document.hidden || !document.hasFocus())) chime();
  wasCalled = call !== null;
  const box = document.getElementById("sound");
  if (box instanceof HTMLInputElement) box.checked = wantsSound();
}

/** @param {Event} event */
function toggleSound({ target }) {
  if (!(target instanceof HTMLInputElement) || target.id !== "sound") return;
  localStorage.setItem(SOUND_KEY, target.checked ? "on" : "off");
  chime();
}

/** Some browsers let sound start only during a click or a key. */
function wakeAudio() {
  if (!wantsSound()) return null;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

function chime() {
  const context = wakeAudio();
  if (!context) return;
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = context.currentTime + 0.15 * index;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
