// Fetches files, and counts their bytes as they come.

/** @typedef {Record<string, [whole: number, gzipped: number]>} Sizes The build script measures these. */

/**
 * Gives each file's response once all have wholly arrived.
 * @param {Sizes} sizes
 * @param {(got: number, total: number) => void} onProgress
 */
export function fetchAll(sizes, onProgress) {
  const files = Object.entries(sizes).map(([url, [whole, sent]]) => ({ url, whole, sent, got: 0 }));
  // A body is seen only unzipped, so each file's share is scaled to what the host sends of it.
  const tell = () =>
    onProgress(
      files.reduce((sum, it) => sum + it.sent * Math.min(1, it.got / it.whole), 0),
      files.reduce((sum, it) => sum + it.sent, 0),
    );
  return Promise.all(
    files.map(async (file) => {
      const response = await fetch(file.url, { cache: "no-cache" });
      const reader = response.clone().body?.getReader();
      if (!response.ok || !reader) throw new Error(`${file.url} is missing.`);
      file.sent = Number(response.headers.get("Content-Length")) || file.sent;
      for (let piece; !(piece = await reader.read()).done; tell()) file.got += piece.value.length;
      return response;
    }),
  );
}
