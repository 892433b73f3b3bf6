// The camera over the map: pan, pinch and wheel, and keeping the active knight in sight.

import Panzoom from "../../vendor/panzoom.js";

const MAX_ZOOM = 5;
const TOUCH_TARGET = 46;
const HEX_WIDTH = 57.5;
const DRAG_PIXELS = 6;
const ZOOM_STEP = 0.6;
// How far a scroll, or a pinch on a trackpad, goes to zoom as much as one notch of a wheel.
const NOTCH_PIXELS = { scroll: 100, pinch: 20 };

export const compact = matchMedia("(max-width: 56rem)");
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

let camera, board, viewport, watcher, pressedAt;
let dragged = false;
let sizes = null;

/** When the game is over, the whole map is shown, with the ways that the knights went. */
const isOver = () => "outcome" in document.body.dataset;

/** A drag ends in a click, which mustn't count. */
export const wasDragged = () => dragged;

export function mount() {
  camera?.destroy();
  watcher?.disconnect();
  board = document.getElementById("board");
  camera = sizes = null;
  if (!board) return;
  viewport = board.parentElement;
  camera = Panzoom(board, { canvas: true, minScale: 1, maxScale: MAX_ZOOM, step: ZOOM_STEP, cursor: "grab" });
  viewport.addEventListener("wheel", (event) => {
    camera.zoomWithWheel(event, { step: ZOOM_STEP * notches(event) });
    settle();
  }, { passive: false });
  board.addEventListener("panzoomstart", ({ detail: { originalEvent } }) => {
    pressedAt = originalEvent;
    dragged = !originalEvent.isPrimary;
  });
  board.addEventListener("panzoomend", ({ detail: { originalEvent } }) => {
    const { clientX, clientY } = originalEvent;
    dragged ||= Math.hypot(clientX - pressedAt.clientX, clientY - pressedAt.clientY) > DRAG_PIXELS;
    settle();
  });
  watcher = new ResizeObserver(resized);
  // Panzoom sets its own starting pan in a timeout, so ours has to come after that.
  setTimeout(() => board && watcher.observe(viewport));
}

/** A trackpad sends dozens of small events where a wheel sends one, and its pinch comes with Ctrl. */
function notches({ deltaMode, deltaY, ctrlKey }) {
  if (deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return 1;
  return Math.min(1, Math.abs(deltaY) / NOTCH_PIXELS[ctrlKey ? "pinch" : "scroll"]);
}

/** Sizes are measured only here, so that a draw never forces a layout for the camera's sake. */
function resized() {
  if (!board.offsetWidth) return;
  const first = sizes?.board[0] !== board.offsetWidth;
  sizes = {
    unit: board.offsetWidth / board.dataset.width,
    board: [board.offsetWidth, board.offsetHeight],
    window: [viewport.clientWidth, viewport.clientHeight],
  };
  look(knight(), first ? (compact.matches && !isOver() ? closeUp() : 1) : camera.getScale(), false);
}

/** The zoom at which a hex is as wide as a fingertip. */
const closeUp = () => Math.max(1.8, TOUCH_TARGET / (HEX_WIDTH * sizes.unit));

/** A point in the board's units, as pixels from the corner of the unzoomed board. */
const inPixels = (point) => point.map((at) => at * sizes.unit);

function knight() {
  const pawn = board.querySelector(".pawn.active");
  if (!pawn) return middle();
  if (isOver()) return sizes.board.map((length) => length / 2);
  const [x, y] = pawn.style.translate.split(" ").map(parseFloat);
  // The hex that the guide points at has to be in sight too.
  const advised = board.querySelector(".step.advised")?.points[0] ?? { x, y };
  return inPixels([(x + advised.x) / 2, (y + advised.y) / 2]);
}

/** What lies at the middle of the window. Panzoom scales about the board's centre, then pans. */
function middle() {
  const { x, y } = camera.getPan();
  const scale = camera.getScale();
  return [x, y].map((pan, axis) => sizes.board[axis] / 2 - pan + (sizes.window[axis] - sizes.board[axis]) / 2 / scale);
}

/** Centres on a point, as nearly as the board's edges allow. */
function look(point, wanted, glide = true) {
  const scale = Math.min(MAX_ZOOM, Math.max(1, wanted));
  const [x, y] = point.map((at, axis) => {
    const [length, half] = [sizes.board[axis], sizes.window[axis] / 2 / scale];
    const centre = 2 * half >= length ? length / 2 : Math.min(length - half, Math.max(half, at));
    return length / 2 - centre + (sizes.window[axis] - length) / 2 / scale;
  });
  const options = { animate: glide && !calm.matches, duration: 450 };
  if (scale !== camera.getScale()) camera.zoom(scale, options);
  camera.pan(x, y, options);
}

function settle() {
  if (sizes) look(middle(), camera.getScale());
}

export function follow() {
  if (sizes) look(knight(), isOver() ? 1 : camera.getScale());
}

/** A factor of 0 swaps between the whole map and the knight. */
export function zoom(factor) {
  if (!sizes) return;
  const scale = camera.getScale();
  look(scale === 1 ? knight() : middle(), factor ? scale * factor : scale > 1 ? 1 : closeUp());
}

/** Brings a shape on the map into the window, if it lies outside. */
export function reveal(shape) {
  if (!sizes) return;
  const { x, y, width, height } = shape.getBBox();
  const [point, centre, scale] = [inPixels([x + width / 2, y + height / 2]), middle(), camera.getScale()];
  if (point.some((at, axis) => Math.abs(at - centre[axis]) * scale > sizes.window[axis] * 0.3)) look(point, scale);
}
