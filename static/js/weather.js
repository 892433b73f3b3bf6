// Stains and grain for paper and iron. The filter runs once, into a bitmap: live, it slows each paint.

const SIZE = 384;
const speckle = (frequency, octaves, seed, [red, green, blue], gain, floor) => `
  <filter id="f${seed}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="${octaves}" seed="${seed}" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 ${red} 0 0 0 0 ${green} 0 0 0 0 ${blue} ${gain} 0 0 0 ${-floor}"/>
  </filter><rect width="${SIZE}" height="${SIZE}" filter="url(#f${seed})"/>`;

const TEXTURES = {
  "--stains": speckle(0.013, 5, 4, [0.3, 0.18, 0.05], 0.3, 0.12) + speckle(0.7, 1, 9, [0.15, 0.1, 0.03], 0.2, 0.08),
  "--corrosion": speckle(0.016, 5, 7, [0.55, 0.24, 0.08], 0.85, 0.44) + speckle(0.7, 1, 2, [0, 0, 0], 0.5, 0.19),
};

export function weather() {
  for (const [name, layers] of Object.entries(TEXTURES)) {
    const image = new Image();
    image.onload = () => {
      const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
      canvas.getContext("2d").drawImage(image, 0, 0);
      canvas.toBlob((bitmap) => bitmap && document.documentElement.style.setProperty(name, `url(${URL.createObjectURL(bitmap)})`));
    };
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">${layers}</svg>`;
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }
}
