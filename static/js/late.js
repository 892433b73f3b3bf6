// Fetches the parts of the game that aren't needed at the start. wk/late.py says which they are.

const PATIENCE_MS = 60_000;
const PARTS = JSON.parse(document.getElementById("parts").textContent);

export const relays = () => document.querySelector('meta[name="relays"]').content;

async function download(path, integrity) {
  const response = await fetch(path, { integrity, cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
  return new Uint8Array(await response.arrayBuffer());
}

function addStyles(path, integrity) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", integrity });
  link.setAttribute("href", path);
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(path));
    };
  });
}

/** Gives a part's bundle of Python and its script, once each of its files has matched its hash. */
async function load(name) {
  const files = PARTS[name];
  const arriving = Object.entries(files).map(([path, hash]) => (path.endsWith(".css") ? addStyles : download)(path, hash));
  const [bundle] = await Promise.all(arriving);
  const script = `static/${name}/${name}.js`;
  return { name, bundle, script: script in files ? await import(`../../${script}`) : undefined };
}

/** `onFetched` gets all of these parts, or none if any of them fails. */
export async function fetchParts(names, onFetched, onCommand) {
  const parts = await Promise.all(names.map(load)).catch(() => []);
  for (const { script } of parts) script?.listen(onCommand);
  onFetched(parts);
}
