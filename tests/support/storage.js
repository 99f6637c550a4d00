/** Runs in the page, and leaves exactly `room` characters of the quota. */
export function fillStorage(room = 0) {
  for (let size = 1 << 23, part = 0; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(`filler${part}`, "x".repeat(size));
      part++;
    } catch {
      // Too large: try half.
    }
  }
  try {
    for (;;) localStorage.filler0 += "x";
  } catch {
    // Full.
  }
  localStorage.filler0 = localStorage.filler0.slice(room);
}

/** Has `navigator.storage.persist()` give this answer. Left alone, a test's browser always declines. */
export function answerPersist(target, answer) {
  return target.addInitScript((answer) => void (navigator.storage && (navigator.storage.persist = async () => answer)), answer);
}
