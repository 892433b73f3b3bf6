// The pictures that styles use, as bitmaps: an SVG background that stays live slows every paint.

const TEXTURES = { "--stains": "../textures/stains.webp", "--corrosion": "../textures/corrosion.webp" };
const DRAWINGS = { "--terrain": "../terrain.svg", "--tolls": "../../tolls.svg" };

/** `toBlob` would wait for an idle moment, and there is none until the table has been painted. */
function asPng(image) {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  const text = atob(canvas.toDataURL().split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let nth = 0; nth < text.length; nth++) bytes[nth] = text.charCodeAt(nth);
  return new Blob([bytes], { type: "image/png" });
}

/** A style loads a texture only once it is in use, unless something else already holds it. */
const held = [];

const use = (name, src) => document.documentElement.style.setProperty(name, `url("${src}")`);

export function loadBitmaps() {
  for (const [name, path] of Object.entries(TEXTURES)) {
    const src = new URL(path, import.meta.url);
    held.push(Object.assign(new Image(), { src }));
    use(name, src);
  }
  for (const [name, path] of Object.entries(DRAWINGS)) {
    const image = new Image();
    image.onload = () => use(name, URL.createObjectURL(asPng(image)));
    image.src = new URL(path, import.meta.url);
  }
}
