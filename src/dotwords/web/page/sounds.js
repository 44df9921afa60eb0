// Earcons. A browser plays nothing until the player has touched the page or pressed a key.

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
export async function play(earcon) {
  if (!earcon || !context) return;
  try {
    const buffer = loaded.get(earcon) ?? (await context.decodeAudioData(await sounds.fetch(earcon)));
    loaded.set(earcon, buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  } catch {
    // No fact is carried by sound alone, and a lost connection is announced elsewhere.
  }
}
