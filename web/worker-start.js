
// Appended to wasm-bindgen's script for the worker.
/* global wasm_bindgen */

// The page hears of a worker's errors but not of its rejected promises, such as a failed load.
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  self.reportError(event.reason);
});

// @ts-expect-error: the script above declares it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" });
