// JSON that keeps typed arrays, undefined and non-finite numbers. Both functions also run in pages, as text.

export function encode(value) {
  return JSON.stringify([value], function (key) {
    const item = this[key];
    if (item === undefined) return { $undefined: true };
    if (typeof item === 'number' && !Number.isFinite(item)) return { $number: String(item) };
    if (!ArrayBuffer.isView(item)) return item;
    const bytes = new Uint8Array(item.buffer, item.byteOffset, item.byteLength);
    let text = '';
    for (let i = 0; i < bytes.length; i += 8192)
      text += String.fromCharCode.apply(null, bytes.subarray(i, i + 8192));
    return { $array: item[Symbol.toStringTag], base64: btoa(text) };
  });
}

export function decode(json) {
  return JSON.parse(json, (key, item) => {
    if (item?.$undefined) return undefined;
    if (item?.$number) return Number(item.$number);
    if (!item?.$array) return item;
    const text = atob(item.base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new globalThis[item.$array](bytes.buffer);
  })[0];
}
