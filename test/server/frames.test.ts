import { expect, test } from "vitest";
import { Receiver } from "ws";
import { textFrames } from "../../services/server/sockets/frames.ts";

test("ws reads back framed messages of each length at which the header changes", () => {
  const lengths = [0, 125, 126, 65_535, 65_536];
  const messages = [...lengths.map((length) => "x".repeat(length)), "狼".repeat(42), "🐺"];
  const read: string[] = [];
  const receiver = new Receiver({ allowSynchronousEvents: true });
  receiver.on("message", (data, isBinary) => read.push(isBinary ? "binary" : String(data)));
  receiver.write(textFrames(messages));
  expect(read).toEqual(messages);
});
