// Starts the page's WebAssembly, or says why it cannot.

const V128 = 0x7b;
const EXTERNREF = 0x6f;

/**
 * Tries the smallest module that needs a value type: it declares one function type, returning it.
 * @param {number} type
 */
const hasWasmType = (type) => WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, type));

/** @param {string} id A notice in parts/cannot-start.html. */
function reveal(id) {
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = false;
}

async function start() {
  const page = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=longhouse-page]"));
  const [script, wasm] = await Promise.all([import(page.content), fetch(String(page.dataset.wasm))]);
  await script.default({ module_or_path: wasm });
}

// The page is built with simd128 and reference types.
const runsOurWasm = typeof WebAssembly === "object" && [V128, EXTERNREF].every(hasWasmType);
if (runsOurWasm && "HTMLDialogElement" in window) {
  start().catch((error) => {
    reveal("load-failed");
    throw error;
  });
} else {
  reveal("browser-too-old");
}
