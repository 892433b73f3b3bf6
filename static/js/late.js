// Fetches the scripts, styles and Python of online tables, when a player first asks for one.

const meta = (name) => document.querySelector(`meta[name="${name}"]`).content;

let isLoading = false;

export const relays = () => meta("relays");

function styles() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "static/online/online.css" });
  document.head.append(link);
  return new Promise((onload, fail) => Object.assign(link, { onload, onerror: () => fail(new Error(link.href)) }));
}

async function python() {
  const response = await fetch("online/game.bin", { integrity: meta("online-code") });
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadOnline(onLoaded, onCommand) {
  if (isLoading) return;
  isLoading = true;
  const parts = await Promise.all([import("../online/online.js"), python(), styles()]).catch(() => null);
  isLoading = false;
  if (!parts) return onCommand("no-online", "");
  parts[0].listen(onCommand);
  onLoaded(parts[0], parts[1]);
}
