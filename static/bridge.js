// These shadow two globals for Go's wasm_exec.js, which the bundler puts after them.

// go-app reads every key of localStorage at start and each minute, deletes some, and panics if it is blocked.
// Go reaches JavaScript through Reflect, so this shows it an empty one. The boot script offers the real one.
const Reflect = Object.create(globalThis.Reflect, {
  get: { value: (object, key) => (key === "localStorage" ? {} : object[key]) },
});

// Go hands over hundreds of short names an action, for which the browser's decoder is slow to start.
class TextDecoder extends globalThis.TextDecoder {
  decode(view) {
    if (view.byteLength > 24 || !(view instanceof DataView)) return super.decode(view);
    let text = "";
    for (let i = 0; i < view.byteLength; i++) {
      const byte = view.getUint8(i);
      if (byte > 0x7f) return super.decode(view);
      text += String.fromCharCode(byte);
    }
    return text;
  }
}
