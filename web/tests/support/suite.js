import { after, before, describe, it } from "node:test";
import { Server } from "./server.js";

/** Runs `tests`, an object of named functions, against one server that each is given. */
export function serverSuite(title, tests) {
  describe(title, () => {
    let server;
    before(async () => (server = await Server.start()));
    after(() => server.kill());
    for (const [name, run] of Object.entries(tests)) it(name, () => run(server));
  });
}
