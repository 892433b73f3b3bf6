// Paints a sheet of HTML as a PNG. An SVG image can hold HTML but can fetch nothing, so the page's
// styles, fonts, sprite and art are all copied into it.

import { makers } from "../js/files.js";

const SCALE = 1.5;
const MOST_PIXELS = 16_000_000; // the largest canvas on iOS
const SVG = "http://www.w3.org/2000/svg";

/** Null for a file that can't be had, as the picture can do without any one of them. */
const fetched = (address) => fetch(address).then((response) => (response.ok ? response.blob() : null), () => null);

async function dataUrl(address) {
  const blob = await fetched(address);
  if (!blob) return "";
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((done) => (reader.onloadend = done));
  return reader.result;
}

/** An extension's stylesheet is on another origin, and can't be read. */
const isOurs = ({ href }) => href?.startsWith(location.origin);

async function styles(sheet) {
  const rules = [...sheet.cssRules].map(async (rule) => {
    if (rule instanceof CSSImportRule) return styles(rule.styleSheet);
    if (rule instanceof CSSKeyframesRule) return "";
    if (!(rule instanceof CSSFontFaceRule)) return rule.cssText;
    const [written, file] = rule.cssText.match(/url\("?(.*?)"?\)/);
    return rule.cssText.replace(written, `url("${await dataUrl(new URL(file, sheet.href))}")`).replace("swap", "block");
  });
  return (await Promise.all(rules)).join("\n");
}

async function embedImage(image) {
  const data = await dataUrl(image.src);
  if (data) image.src = data;
  else image.remove();
}

/** A backdrop's layer takes its colours from the scene, so it goes in as shapes. */
async function embedLayer(use) {
  const [file, id] = use.getAttribute("href").split("#");
  const text = await (await fetched(file))?.text();
  const layer = text && new DOMParser().parseFromString(text, "image/svg+xml").getElementById(id);
  use.replaceWith(layer ?? "");
}

function shapesFromTheSprite(sheet) {
  const ids = new Set([...sheet.querySelectorAll('use[href^="#"]')].map((use) => use.getAttribute("href")));
  const shapes = [...ids].filter((id) => !sheet.querySelector(id)).map((id) => document.querySelector(id));
  const defs = document.createElementNS(SVG, "defs");
  defs.append(...shapes.filter(Boolean).map((shape) => shape.cloneNode(true)));
  return defs;
}

async function measured(sheet) {
  const stand = Object.assign(document.createElement("div"), { inert: true });
  stand.style.cssText = "position: fixed; width: 0; height: 0; overflow: hidden; visibility: hidden";
  document.body.append(stand);
  stand.append(sheet);
  void sheet.offsetHeight; // laying it out asks for its fonts
  await document.fonts.ready;
  const size = { width: sheet.offsetWidth, height: sheet.offsetHeight };
  stand.remove();
  return size;
}

async function asImage(sheet, { width, height }, css) {
  const [svg, style, inside] = ["svg", "style", "foreignObject"].map((tag) => document.createElementNS(SVG, tag));
  for (const box of [svg, inside]) {
    box.setAttribute("width", width);
    box.setAttribute("height", height);
  }
  style.textContent = css;
  svg.append(style, shapesFromTheSprite(sheet), inside);
  inside.append(sheet);
  // A name may hold characters that HTML allows and XML doesn't.
  const xml = new XMLSerializer().serializeToString(svg).replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "");
  const image = Object.assign(new Image(), { src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(xml)}` });
  await image.decode();
  return image;
}

/** A browser that resists fingerprinting gives noise or a blank in place of what was painted. */
function isReadable(context) {
  context.fillStyle = "rgb(200 100 50)";
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return Math.hypot(red - 200, green - 100, blue - 50) < 12;
}

async function paint(html) {
  const sheet = Object.assign(document.createElement("div"), { innerHTML: html }).firstElementChild;
  const [css] = await Promise.all([
    Promise.all([...document.styleSheets].filter(isOurs).map(styles)),
    ...[...sheet.querySelectorAll("img")].map(embedImage),
    ...[...sheet.querySelectorAll('use:not([href^="#"])')].map(embedLayer),
  ]);
  const size = await measured(sheet);
  const image = await asImage(sheet, size, css.join("\n"));
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / size.width / size.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: size.width * scale, height: size.height * scale });
  const context = canvas.getContext("2d");
  if (!isReadable(context)) throw new Error("the canvas can't be read");
  // WebKit only begins to load an image's own fonts and pictures when it is first drawn.
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  await new Promise((done) => setTimeout(done, 300));
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(new Error("no picture")))));
}

export function listen(onCommand) {
  let isPainting = false;
  makers["text/x-chronicle"] = async (bytes) => {
    if (isPainting) return null;
    isPainting = true;
    const png = await paint(new TextDecoder().decode(bytes)).catch(() => onCommand("chronicle.unpainted", ""));
    isPainting = false;
    return png;
  };
}
