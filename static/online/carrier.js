// Signs, encrypts and carries one table's messages. Python decides what is sent, and when to try again.

import nostr from "../../online/nostr-tools.js";

const { Relay, finalizeEvent, generateSecretKey, getPublicKey, nip44, utils, verifyEvent } = nostr;

const APP_DATA = 78; // NIP-78
const KEPT_SECONDS = 30 * 24 * 3600;
const CONNECT_MS = 15_000;
const LIMITS_MS = 2000;
/** Python has its own time-outs, and the library would take its own for the end of a relay's events. */
const NEVER_MS = 2 ** 31 - 1;
const LONGEST_CONTENT = 16_384;
/** Lengths of text that NIP-44 doesn't pad. */
const LENGTHS = [2560, 2048, 1536, 1024, 768, 512];
const CIPHER_BYTES = 67;
const ENVELOPE_CHARACTERS = 600;

const limits = new Map();

/** The longest text that fits in one of a relay's events, by its own account (NIP-11). */
async function longestText(url) {
  const request = { headers: { Accept: "application/nostr+json" }, redirect: "error", referrerPolicy: "no-referrer", signal: AbortSignal.timeout(LIMITS_MS) };
  const about = await fetch(url.replace(/^ws/, "http"), request).then((response) => response.json()).catch(() => null);
  const { max_content_length: content, max_message_length: message } = about?.limitation ?? {};
  const room = Math.min(content || Infinity, (message || Infinity) - ENVELOPE_CHARACTERS);
  return LENGTHS.find((length) => ((length + CIPHER_BYTES) * 4) / 3 <= room) ?? LENGTHS.at(-1);
}

/** The library signs only events, so a digest is signed as the content of one that is never sent. */
const statement = (digest) => ({ kind: APP_DATA, created_at: 0, tags: [], content: digest });

/** `tell(method, ...arguments)` calls that method of the table. */
export function carrier(topic, cipherKey, signingKey, tell) {
  const [cipher, secret] = [cipherKey, signingKey].map(utils.hexToBytes);
  // Events are signed by a key that means nothing, so that a relay can't tell who holds a seat.
  const disguise = generateSecretKey();
  const sockets = new Map();
  const ours = { kinds: [APP_DATA], "#t": [topic] };
  let last, timer, isClosed;

  /** Tells the table in a moment, unless this socket has been dropped by then. */
  const report = (url, socket, method, ...rest) =>
    queueMicrotask(() => sockets.get(url) === socket && tell(method, url, ...rest));

  const hearing = (url, socket) => ({ content }) => {
    try {
      if (content.length <= LONGEST_CONTENT) report(url, socket, "heard", nip44.decrypt(content, cipher));
    } catch {
      // Anyone may use the topic, but only those with the link have its key.
    }
  };

  /** The same text goes to several relays in a row, and is sealed once for all. */
  function sealed(shelf, text) {
    const now = Math.floor(Date.now() / 1000);
    if (last?.text !== text || last.shelf !== shelf || last.event.created_at !== now) {
      const tags = [["t", topic], ["s", shelf], ["expiration", String(now + KEPT_SECONDS)]];
      const event = { kind: APP_DATA, created_at: now, tags, content: nip44.encrypt(text, cipher) };
      last = { text, shelf, event: finalizeEvent(event, disguise) };
    }
    return last.event;
  }

  function drop(url) {
    const socket = sockets.get(url);
    sockets.delete(url);
    socket?.openSubs.clear(); // or the library would write to the socket that it has just closed
    setTimeout(() => socket?.close()); // after whatever the library has yet to send
  }

  function lose(url, socket) {
    queueMicrotask(() => {
      if (sockets.get(url) !== socket) return;
      drop(url);
      tell("disconnected", url);
    });
  }

  async function connect(url) {
    drop(url);
    const socket = Object.assign(new Relay(url, { verifyEvent: () => true }), { baseEoseTimeout: NEVER_MS, publishTimeout: NEVER_MS });
    socket.onclose = () => lose(url, socket);
    sockets.set(url, socket);
    try {
      await socket.connect({ timeout: CONNECT_MS });
      // No `since`, as the players' clocks may differ. Some relays take a limit of 0 for none.
      socket.subscribe([{ ...ours, limit: 1 }], { onevent: hearing(url, socket), onclose: socket.onclose });
      if (!limits.has(url)) limits.set(url, longestText(url));
      report(url, socket, "connected", await limits.get(url));
    } catch {
      lose(url, socket);
    }
  }

  // A socket may take minutes to notice that the network has gone.
  const loseAll = () => sockets.forEach((socket, url) => lose(url, socket));
  addEventListener("offline", loseAll);

  return {
    key: getPublicKey(secret),
    sign: (digest) => finalizeEvent(statement(digest), secret).sig,
    verify(pubkey, digest, sig) {
      try {
        const event = { ...statement(digest), pubkey, sig };
        return verifyEvent({ ...event, id: nostr.getEventHash(event) });
      } catch {
        return false;
      }
    },
    connect: (url) => void (isClosed || connect(url)),
    publish(url, ref, shelf, text) {
      const socket = sockets.get(url);
      const answer = (ok, reason) => socket.connected && report(url, socket, "published", ref, ok, reason);
      socket?.publish(sealed(shelf, text)).then(
        () => answer(true, ""),
        ({ message }) => answer(message.startsWith("duplicate:"), message),
      );
    },
    fetch(url, ref, shelf, limit) {
      const socket = sockets.get(url);
      let isWhole = false;
      const request = socket?.subscribe([{ ...ours, "#s": [shelf], limit }], {
        onevent: hearing(url, socket),
        oneose() {
          isWhole = true;
          request.close();
        },
        onclose: () => report(url, socket, "fetched", ref, isWhole),
      });
    },
    wake(seconds) {
      clearTimeout(timer);
      if (!isClosed) timer = setTimeout(() => tell("tick"), seconds * 1000);
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
      removeEventListener("offline", loseAll);
      [...sockets.keys()].forEach(drop);
    },
  };
}
