// Starts the page's WebAssembly, or says why it cannot.

/** The smallest module that needs simd128: it declares one function type, returning a v128. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** @param {string} id A notice in parts/cannot-start.html. */
function reveal(id) {
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = false;
}

async function start() {
  const page = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=longhouse-page]"));
  const [script, wasm] = await Promise.all([import(page.content), fetch(String(page.dataset.wasm))]);
  await script.default({ module_or_path: wasm });
}

const hasSimd = typeof WebAssembly === "object" && WebAssembly.validate(SIMD_PROBE);
if (hasSimd && "HTMLDialogElement" in window) {
  start().catch((error) => {
    reveal("load-failed");
    throw error;
  });
} else {
  reveal("browser-too-old");
}
