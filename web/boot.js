// Starts the page's WebAssembly, or says why it cannot.

const V128 = 0x7b;
const EXTERNREF = 0x6f;
/** For the icons to load. A request to the old service worker holds up a new one's taking over. */
const QUIET_MS = 1000;
/** After this the player may start afresh. The download goes on, since it may only be slow. */
const PATIENCE_MS = 15_000;

/**
 * Tries the smallest module that needs a value type: it declares one function type, returning it.
 * @param {number} type
 */
const hasWasmType = (type) => WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, type));

/** @param {string} [id] The one notice of parts/cannot-start.html to show, if any. */
function reveal(id) {
  for (const notice of document.querySelectorAll(".cannot-start[id]")) notice.toggleAttribute("hidden", notice.id !== id);
}

const page = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=longhouse-page]"));
const [scriptUrl, wasmUrl] = [page.content, String(page.dataset.wasm)];

async function start() {
  const timer = setTimeout(() => reveal("load-slow"), PATIENCE_MS);
  try {
    // Safari uses the preloaded file only if this request and the preload are both without CORS.
    const download = fetch(wasmUrl, { mode: "no-cors", credentials: "include" });
    const [script, wasm] = await Promise.all([import(scriptUrl), download]);
    await script.default({ module_or_path: wasm });
    reveal();
  } finally {
    clearTimeout(timer);
  }
}

/** So that a reload can work: replaces what the browser has cached, and lets a waiting release in. */
async function prepareReload() {
  await Promise.allSettled([scriptUrl, wasmUrl].map(async (url) => (await fetch(url, { cache: "reload" })).blob()));
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  (await navigator.serviceWorker?.getRegistration())?.waiting?.postMessage("activate");
}

for (const button of document.querySelectorAll(".cannot-start button")) button.addEventListener("click", () => location.reload());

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
