// A blocking script, so that the right theme is in place before the first paint.
{
  const device = matchMedia("(prefers-color-scheme: dark)");
  let chosen = "device";
  const apply = () => {
    const dark = chosen === "dark" || (chosen !== "light" && device.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const bar = document.querySelector('meta[name="theme-color"]');
    bar?.setAttribute("content", dark ? "#14181f" : "#f5f2ea");
  };
  try {
    chosen = JSON.parse(localStorage.getItem("nonogram:settings") ?? "{}").theme;
  } catch {
    // Blocked or damaged storage: follow the device. The game itself gives the notice.
  }
  apply();
  device.addEventListener("change", apply);
  addEventListener("settingschange", (event) => {
    if (event instanceof CustomEvent) chosen = event.detail.theme;
    apply();
  });
}
