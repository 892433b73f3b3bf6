// Stains for paper, rust for iron and the small pictures of a way. Each is drawn once, into a bitmap,
// because a filter or an SVG background that stays live slows every paint.

const SIZE = 384;
const speckle = (frequency, octaves, seed, [red, green, blue], gain, floor) => `
  <filter id="f${seed}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="${octaves}" seed="${seed}" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 ${red} 0 0 0 0 ${green} 0 0 0 0 ${blue} ${gain} 0 0 0 ${-floor}"/>
  </filter><rect width="${SIZE}" height="${SIZE}" filter="url(#f${seed})"/>`;

const texture = (...layers) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">${layers.join("")}</svg>`)}`;

const SOURCES = {
  "--stains": texture(speckle(0.013, 5, 4, [0.3, 0.18, 0.05], 0.3, 0.12), speckle(0.7, 1, 9, [0.15, 0.1, 0.03], 0.2, 0.08)),
  "--corrosion": texture(speckle(0.016, 5, 7, [0.55, 0.24, 0.08], 0.85, 0.44), speckle(0.7, 1, 2, [0, 0, 0], 0.5, 0.19)),
  "--terrain": new URL("../terrain.svg", import.meta.url),
  "--tolls": new URL("../../tolls.svg", import.meta.url),
};

/** `toBlob` would wait for an idle moment, and there is none until the table has been painted. */
function asPng(image) {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  const text = atob(canvas.toDataURL().split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let nth = 0; nth < text.length; nth++) bytes[nth] = text.charCodeAt(nth);
  return new Blob([bytes], { type: "image/png" });
}

/** A style loads a picture only once it is in use, unless something else already holds it. */
const held = [];

export function makeBitmaps() {
  for (const [name, source] of Object.entries(SOURCES)) {
    const image = new Image();
    image.onload = () => {
      const src = URL.createObjectURL(asPng(image));
      held.push(Object.assign(new Image(), { src }));
      document.documentElement.style.setProperty(name, `url(${src})`);
    };
    image.src = source;
  }
}
