// Bridges the time until the WebAssembly runs, while Home is only HTML.
{
  const root = document.documentElement;
  // A link or a reload is bound for a board, and should not show Home on the way.
  if (location.hash) root.dataset.screen = "starting";
  try {
    if (sessionStorage["longhouse.tab"] && sessionStorage["longhouse.place"] !== "home") root.dataset.screen = "starting";
    root.toggleAttribute("data-returning", "longhouse.recent" in localStorage);
  } catch {
    // The store is blocked, which the page reports once it runs.
  }

  // The page names a family as it starts, and then presses the button that is marked here.
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("#home button, #rail button");
    if (!button || root.dataset.family) return;
    document.querySelector("[data-awaited]")?.removeAttribute("data-awaited");
    button.setAttribute("data-awaited", "");
  });
}
