// boardgame.io with the least game that has secrets: on PostgreSQL if DATABASE_URL is set.
const { PostgresStore } = require("bgio-postgres");
const { ActivePlayers } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const table = {
  name: "table",
  disableUndo: true,
  setup: ({ ctx }) => ({ roles: ctx.playOrder.map((seat) => seat % 3), last: null }),
  moves: {
    play({ G, playerID }, move) {
      G.last = { seat: playerID, ...move };
    },
  },
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => ({ role: G.roles[playerID], last: G.last }),
};

const url = process.env.DATABASE_URL;
const server = Server({
  games: [table],
  origins: [],
  db: url ? new PostgresStore(url, { logging: false, pool: { max: 16 } }) : undefined,
});
// It cannot be told which address to listen on.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, listening) => listen(port, "127.0.0.1", listening);
server.run(0).then(({ appServer }) => process.send(appServer.address().port));
