// Earcons. A browser plays nothing until the player has touched the page or pressed a key.

const USUAL_VOLUME = 50;

/** @type {Map<string, AudioBuffer>} */
const loaded = new Map();
/** @type {AudioContext | undefined} */
let context;

export const sounds = {
  /** @param {string} name */
  fetch: async (name) => (await fetch(`sounds/${name}.wav`)).arrayBuffer(),
};

for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, () => {
    context ??= window.AudioContext && new AudioContext();
    context?.resume();
  });
}

/** @param {string | undefined} earcon */
export async function play(earcon, volume = USUAL_VOLUME) {
  if (!earcon || !context || !volume) return;
  try {
    const buffer = loaded.get(earcon) ?? (await context.decodeAudioData(await sounds.fetch(earcon)));
    loaded.set(earcon, buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = (volume / USUAL_VOLUME) ** 2; // The ear hears a square law as even steps.
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start();
  } catch {
    // No fact is carried by sound alone, and a lost connection is announced elsewhere.
  }
}
