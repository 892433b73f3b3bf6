// What the table does round each draw.

export function beforeDraw() {}

export function afterDraw(changed) {
  const scene = document.getElementById("scene");
  if (scene && changed.includes("stage")) scene.scrollTop = 0;
}
