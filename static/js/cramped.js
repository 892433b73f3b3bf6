// Large text or a high zoom can leave no space for panels that stay put. cramped.css then takes over.
//
// A media query can't tell, as its rem ignores a size of text that a user's own styles have set.

import { compact } from "./board.js";

const LEAST_REM = 20;
const COMPACT_REM = 56;

const root = document.documentElement;
const ruler = document.createElement("div");

export const isCramped = () => root.classList.contains("cramped");

function measure() {
  const rem = ruler.getBoundingClientRect().width;
  const width = (compact.matches ? LEAST_REM : COMPACT_REM) * rem;
  root.classList.toggle("cramped", !matchMedia(`(min-width: ${width}px) and (min-height: ${LEAST_REM * rem}px)`).matches);
}

export function watch() {
  ruler.style.cssText = "position: fixed; width: 1rem";
  document.body.append(ruler);
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(ruler);
  addEventListener("resize", measure);
  measure();
}
