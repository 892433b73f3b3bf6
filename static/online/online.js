// The browser's part in online tables. None of it is fetched until a table is opened.

import { encode } from "../../online/uqr.js";
import * as board from "../js/board.js";
import { carrier as makeCarrier } from "./carrier.js";

const usualTitle = document.title;
let lastCall, lastPointer, lastLine;

/** `tell(id, method, json)` reaches the table with that id. */
export const carrier = (id, topic, cipherKey, signingKey, tell) =>
  makeCarrier(topic, cipherKey, signingKey, (method, ...rest) => tell(id, method, JSON.stringify(rest)));

/** A QR code as rows of 0 and 1, with spaces between. */
export const qrCode = (text) => encode(text, { border: 0 }).data.map((row) => row.map(Number).join("")).join(" ");

export function listen(onCommand) {
  const app = document.getElementById("app");
  const refresh = () => onCommand("online.refresh", "");
  addEventListener("online", refresh);
  addEventListener("storage", ({ key }) => key?.startsWith("wk.table.") && onCommand("online.stored", ""));
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("wk-drawn", afterDraw);
  // The page has read the form by now.
  app.addEventListener("submit", ({ target }) => target.matches(".say") && target.reset());
  app.addEventListener("change", ({ target }) => target.matches("[data-settles]") && target.form.requestSubmit());
  app.addEventListener("click", async (event) => {
    const { target } = event;
    if (target.closest("[data-reload]")) location.reload();
    else if (target.closest("[data-notify]")) onCommand("online.notify", (await globalThis.Notification?.requestPermission()) ?? "");
    else if (target.closest("[data-may-point] #viewport") && !target.closest("[data-command]")) onCommand("online.point-near", onTheBoard(event));
  });
}

/** Where a click fell, in the board's own units. */
function onTheBoard({ clientX, clientY }) {
  const drawing = document.querySelector("#board svg");
  const { left, top, width } = drawing.getBoundingClientRect();
  return JSON.stringify([clientX - left, clientY - top].map((pixels) => (pixels * drawing.viewBox.baseVal.width) / width));
}

function afterDraw() {
  const { call, notifies } = document.body.dataset;
  document.title = call ? `● ${call} · ${usualTitle}` : usualTitle;
  if (call && !lastCall && notifies !== undefined && !document.hasFocus()) notify(call).catch(() => {});
  lastCall = call;

  const pointer = document.querySelector("#board .pointed");
  if (pointer && pointer.id !== lastPointer) board.reveal(pointer);
  lastPointer = pointer?.id;

  const line = document.querySelector("dialog .chat li:last-child");
  if (line && line.textContent !== lastLine) line.parentElement.scrollTop = line.parentElement.scrollHeight;
  lastLine = line?.textContent;
}

/** A phone allows a notification only through the service worker. */
async function notify(call) {
  const options = { body: usualTitle, icon: "static/icon-192.png", tag: "wk-turn", renotify: true };
  try {
    new Notification(call, options).onclick = () => focus();
  } catch {
    await (await navigator.serviceWorker.getRegistration()).showNotification(call, options);
  }
}
