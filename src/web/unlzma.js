// Decodes a .lzma stream whose header states its length. Static hosts offer only gzip, which leaves the
// program a third larger, and xz-decompress from npm (9 KB gzipped) does not fit the size budget.
/* exported unlzma */

/** @param {Uint8Array} input @returns {Uint8Array<ArrayBuffer>} */
function unlzma(input) {
  const literalBits = input[0] % 9;
  if (input[0] !== literalBits) throw new Error("LZMA: only lp=0 and pb=0 are supported");
  const output = new Uint8Array(new DataView(input.buffer, input.byteOffset).getUint32(5, true));

  // The range decoder. Both numbers are unsigned, held in signed integers so that they stay unboxed.
  let read = 18;
  let range = -1;
  let code = new DataView(input.buffer, input.byteOffset).getInt32(14);
  const normalise = () => {
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | input[read++];
    }
  };
  /** @param {number} size */
  const model = (size) => new Uint16Array(size).fill(1024);
  /** @param {Uint16Array} odds @param {number} index */
  const bit = (odds, index) => {
    const bound = Math.imul(range >>> 11, odds[index]);
    const isOne = code >>> 0 >= bound >>> 0;
    range = isOne ? (range - bound) | 0 : bound;
    code = isOne ? (code - bound) | 0 : code;
    odds[index] += isOne ? -(odds[index] >> 5) : (2048 - odds[index]) >> 5;
    normalise();
    return isOne ? 1 : 0;
  };
  const evenBit = () => {
    range >>>= 1;
    const isOne = code >>> 0 >= range;
    if (isOne) code = (code - range) | 0;
    normalise();
    return isOne ? 1 : 0;
  };
  /** Highest bit first. @param {Uint16Array} odds @param {number} base @param {number} bits */
  const tree = (odds, base, bits) => {
    let node = 1;
    for (let count = 0; count < bits; count++) node = (node << 1) | bit(odds, base + node);
    return node - (1 << bits);
  };
  /** Lowest bit first. @param {Uint16Array} odds @param {number} base @param {number} bits */
  const reverseTree = (odds, base, bits) => {
    const forward = tree(odds, base, bits);
    let value = 0;
    for (let count = 0; count < bits; count++) value = (value << 1) | ((forward >> count) & 1);
    return value;
  };

  const literals = model(0x300 << literalBits);
  const [isMatch, isRepeat, isOlder, isOlderStill, isOldest, isLong] = Array.from({ length: 6 }, () => model(12));
  const [matchLengths, repeatLengths, slots, nearBits, lowBits] = [274, 274, 256, 115, 16].map(model);
  /** @param {Uint16Array} odds */
  const length = (odds) => (!bit(odds, 0) ? 2 + tree(odds, 2, 3) : !bit(odds, 1) ? 10 + tree(odds, 10, 3) : 18 + tree(odds, 18, 8));
  /** @param {number} count the length of the match */
  const distance = (count) => {
    const slot = tree(slots, Math.min(count - 2, 3) << 6, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + reverseTree(nearBits, base - slot, bits);
    let high = 0;
    for (let index = 4; index < bits; index++) high = (high << 1) | evenBit();
    return base + (high << 4) + reverseTree(lowBits, 0, 4);
  };

  const recent = [0, 0, 0, 0];
  let state = 0;
  for (let at = 0; at < output.length; ) {
    if (read > input.length) throw new Error("LZMA: the stream is cut short");
    if (!bit(isMatch, state)) {
      const base = 0x300 * (at ? output[at - 1] >> (8 - literalBits) : 0);
      let node = 1;
      // Right after a match, the byte that would have continued it guides the guess until they differ.
      for (let guide = state < 7 ? 0 : output[at - recent[0] - 1], agrees = state >= 7; node < 0x100; guide <<= 1) {
        const expected = (guide >> 7) & 1;
        const actual = bit(literals, base + (agrees ? (1 + expected) << 8 : 0) + node);
        agrees &&= actual === expected;
        node = (node << 1) | actual;
      }
      output[at++] = node;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let count = 1;
    if (!bit(isRepeat, state)) {
      count = length(matchLengths);
      recent.copyWithin(1, 0)[0] = distance(count);
      state = state < 7 ? 7 : 10;
    } else {
      const which = !bit(isOlder, state) ? 0 : !bit(isOlderStill, state) ? 1 : 2 + bit(isOldest, state);
      const isShort = which === 0 && !bit(isLong, state);
      const chosen = recent[which];
      recent.copyWithin(1, 0, which)[0] = chosen;
      if (!isShort) count = length(repeatLengths);
      state = state >= 7 ? 11 : isShort ? 9 : 8;
    }
    for (const end = at + count, back = recent[0] + 1; at < end; at++) output[at] = output[at - back];
  }
  return output;
}
