// Files that the player picks, drops or saves.

// One past the largest file that is read, so that Python can tell that it was too large.
const MOST_BYTES = 30_000_001;

export function listen(root, onFile) {
  async function hand(to, files) {
    for (const file of files) {
      // A folder, or a file that has gone, reads as empty and is refused as that.
      const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => 0);
      onFile(to, file.name, new Uint8Array(bytes));
    }
  }

  root.addEventListener("change", async ({ target }) => {
    if (!target.dataset.file) return;
    await hand(target.dataset.file, [...target.files]);
    target.value = "";
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    hand(root.querySelector("[data-drop]")?.dataset.drop ?? "games.import", [...event.dataTransfer.files]);
  });
}

/** By media type, what turns Python's bytes into the file itself, or into nothing if it fails. */
export const makers = {};

export async function download(name, bytes, type) {
  const file = type in makers ? await makers[type](bytes) : new Blob([bytes], { type });
  if (!file) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
