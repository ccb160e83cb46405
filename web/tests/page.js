import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import accessibility from "./page/accessibility.js";
import analysing from "./page/analysing.js";
import playing from "./page/playing.js";
import { Server } from "./support/server.js";
import { launchBrowser, User } from "./support/user.js";

// One server, browser and tab for all, since starting them costs more than most tests.
describe("the page", () => {
  let server, browser, user;
  before(async () => {
    [server, browser] = await Promise.all([Server.start(), launchBrowser()]);
    user = new User(await (await browser.newContext()).newPage(), server);
    await user.page.goto(server.url.href);
    await user.hears("White to move");
  });
  after(() => Promise.all([browser?.close(), server?.kill()]));

  for (const [name, run] of Object.entries({ ...playing, ...analysing, ...accessibility })) {
    it(name, async () => {
      await user.page.setViewportSize({ width: 1100, height: 720 });
      await user.page.emulateMedia({ colorScheme: "light" });
      await run(user);
      assert.deepEqual(user.faults.splice(0), []);
    });
  }
});
