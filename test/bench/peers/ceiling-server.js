// The ceiling: Fastify, sockets and grouped commits, with no rules, permissions or views.
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import postgres from "postgres";

const sql = postgres(process.env.DATABASE_URL, { max: 1, onnotice: () => {} });
await sql`create table if not exists events (
  match text, sequence integer, move json not null, primary key (match, sequence))`;

const matches = new Map();
let waiting = [];
let committing = false;

async function commit() {
  while (waiting.length > 0) {
    const group = waiting;
    waiting = [];
    const rows = JSON.stringify(group.map(({ row }) => row));
    await sql`insert into events select * from json_populate_recordset(null::events, ${rows}::text::json)`;
    for (const { deliver } of group) deliver();
  }
  committing = false;
}

function play(id, match, sender, move) {
  const sequence = ++match.length;
  const deliver = () => {
    const frame = JSON.stringify({ type: "move", sequence, move });
    for (const seat of match.seats.slice(0, move.audience)) seat.send(frame);
    sender.send(JSON.stringify({ type: "ack", sequence }));
  };
  waiting.push({ row: { match: id, sequence, move }, deliver });
  if (!committing) setImmediate(commit);
  committing = true;
}

const app = Fastify();
await app.register(websocket);
app.get("/:id", { websocket: true }, (socket, { params: { id } }) => {
  const match = matches.get(id) ?? { seats: [], length: 0 };
  matches.set(id, match);
  match.seats.push(socket);
  socket.on("message", (frame) => play(id, match, socket, JSON.parse(frame)));
  socket.on("close", () => matches.delete(id));
});
await app.listen({ host: "127.0.0.1", port: 0 });
process.send(app.server.address().port);
