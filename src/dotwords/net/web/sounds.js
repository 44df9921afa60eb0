// Earcons. A browser plays nothing until the player has touched the page or pressed a key.

const loaded = new Map();
let context;

for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, () => {
    context ??= window.AudioContext && new AudioContext();
    context?.resume();
  });
}

export async function play(earcon) {
  if (!earcon || !context) return;
  try {
    if (!loaded.has(earcon)) {
      const response = await fetch(`sounds/${earcon}.wav`);
      loaded.set(earcon, await context.decodeAudioData(await response.arrayBuffer()));
    }
    const source = context.createBufferSource();
    source.buffer = loaded.get(earcon);
    source.connect(context.destination);
    source.start();
  } catch {
    // No fact is carried by sound alone, and a lost connection is announced elsewhere.
  }
}
