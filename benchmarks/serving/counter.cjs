// The least that boardgame.io can host: four players take turns to add to a count, kept in memory.
const { Server } = require("boardgame.io/server");

const counter = {
  name: "counter",
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }, amount) => void (G.count += amount) },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

// `run` hands its `port` on to `listen`, so this keeps it to loopback.
Server({ games: [counter], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`boardgame.io is at http://127.0.0.1:${appServer.address().port}/`));
