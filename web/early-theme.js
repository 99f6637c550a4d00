// Applies the theme before the first paint, which comes long before the WebAssembly runs.
document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
try {
  const { theme } = JSON.parse(localStorage.getItem("longhouse.settings") ?? "{}");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // The store is blocked or the entry damaged, which the page reports once it runs.
}
document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(document.documentElement).getPropertyValue("--page"));
