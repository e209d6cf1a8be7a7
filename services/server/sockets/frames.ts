// RFC 6455, section 5.2. ws would make two writes of each message, and a table sends dozens a move.

const finalText = 0x81;
/** In place of a length, these say that it follows in 2 bytes, or in 8. */
const [inTwoBytes, inEightBytes] = [126, 127];

function headerSize(length: number): number {
  if (length < inTwoBytes) return 2;
  return length < 2 ** 16 ? 4 : 10;
}

/** The messages as a server sends them, in one buffer. */
export function textFrames(messages: readonly string[]): Buffer {
  const lengths = messages.map((message) => Buffer.byteLength(message));
  const size = lengths.reduce((sum, length) => sum + headerSize(length) + length, 0);
  const frames = Buffer.allocUnsafe(size);
  let at = 0;
  for (const [index, length] of lengths.entries()) {
    frames[at++] = finalText;
    if (length < inTwoBytes) frames[at++] = length;
    else if (length < 2 ** 16) at = frames.writeUInt16BE(length, frames.writeUInt8(inTwoBytes, at));
    else at = frames.writeBigUInt64BE(BigInt(length), frames.writeUInt8(inEightBytes, at));
    at += frames.write(messages[index] ?? "", at);
  }
  return frames;
}
