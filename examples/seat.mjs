// Takes a seat in a room and plays it as dully as it can: it passes, stays out and abstains.
//   node examples/seat.mjs http://127.0.0.1:3000 12345678 NAME
import { randomUUID } from "node:crypto";
import WebSocket from "ws";

const [server, code, name] = process.argv.slice(2);
const door = `${server}/api/rooms/${code}`;

const joined = await fetch(`${door}/seats`, {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ name }),
});
const { seat, key, error } = await joined.json();
if (error) throw new Error(error.message);
console.log(`${name} has seat ${seat}.`);

let cursor = "";
let sights = [];
/** The answer that the server has not confirmed. After a break it is sent again, under its id. */
let unconfirmed = null;

function commandFor(prompts) {
  const offered = (type) => prompts.some((prompt) => prompt.type === type);
  if (offered("vote")) return { type: "vote", ballots: { [seat]: null } };
  if (offered("stand")) return { type: "stand", seats: [] };
  return offered("pass") ? { type: "pass" } : null;
}

function takeTurn(socket, turn) {
  const [asking] = turn?.askings ?? [];
  if (!asking || turn.pause || turn.answers.some((answer) => answer.seat === seat)) return;
  const command = commandFor(asking.prompts);
  if (!command || unconfirmed?.prompt === asking.id) return;
  unconfirmed = { type: "answer", id: randomUUID(), prompt: asking.id, command };
  socket.send(JSON.stringify(unconfirmed));
}

function follow({ fresh, items, cursor: reached }) {
  if (fresh) sights = [];
  for (const item of items) sights.splice(sights.length - item.retracts, Infinity, ...item.sights);
  cursor = reached;
  const end = sights.flat().find((fact) => fact.type === "ended");
  if (!end) return;
  console.log(`The match is over: ${end.ending.winner} won.`);
  process.exit();
}

function connect() {
  const query = new URLSearchParams({ key, after: cursor });
  const socket = new WebSocket(`${door.replace(/^http/, "ws")}/socket?${query}`);
  socket.on("open", () => unconfirmed && socket.send(JSON.stringify(unconfirmed)));
  socket.on("message", (frame) => {
    const message = JSON.parse(frame);
    if (message.type === "feed") follow(message);
    if (message.type === "turn") takeTurn(socket, message.turn);
    if (message.id === unconfirmed?.id) unconfirmed = null;
  });
  socket.on("error", () => console.error("The connection failed."));
  socket.on("close", (why) => {
    if (why >= 4400) throw new Error(`The server closed the socket with ${why}.`);
    setTimeout(connect, 1_000);
  });
}

connect();
