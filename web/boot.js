// Starts the page's WebAssembly, or says why it cannot.

const V128 = 0x7b;
const EXTERNREF = 0x6f;
/** For the icons to load. A request to the old service worker holds up a new one's taking over. */
const QUIET_MS = 1000;

/**
 * Tries the smallest module that needs a value type: it declares one function type, returning it.
 * @param {number} type
 */
const hasWasmType = (type) => WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, type));

/** @param {string} id A notice in parts/cannot-start.html. */
function reveal(id) {
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = false;
}

const page = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=longhouse-page]"));
const [scriptUrl, wasmUrl] = [page.content, String(page.dataset.wasm)];

async function start() {
  const [script, wasm] = await Promise.all([import(scriptUrl), fetch(wasmUrl)]);
  await script.default({ module_or_path: wasm });
}

/** So that a reload can work: replaces what the browser has cached, and lets a waiting release in. */
async function prepareReload() {
  await Promise.allSettled([scriptUrl, wasmUrl].map(async (url) => (await fetch(url, { cache: "reload" })).blob()));
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  (await navigator.serviceWorker?.getRegistration())?.waiting?.postMessage("activate");
}

// The page is built with simd128 and reference types.
const runsOurWasm = typeof WebAssembly === "object" && [V128, EXTERNREF].every(hasWasmType);
if (runsOurWasm && "HTMLDialogElement" in window) {
  start().catch((error) => {
    reveal("load-failed");
    prepareReload().catch(() => {});
    throw error;
  });
} else {
  reveal("browser-too-old");
}
