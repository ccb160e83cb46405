import { after } from "node:test";
import accessibility from "./page/accessibility.js";
import analysing from "./page/analysing.js";
import coaching from "./page/coaching.js";
import exploring from "./page/exploring.js";
import filing from "./page/filing.js";
import layout from "./page/layout.js";
import playing from "./page/playing.js";
import studying from "./page/studying.js";
import { pageSuite } from "./support/suite.js";
import { launchBrowser, User } from "./support/user.js";

const browser = await launchBrowser();
after(() => browser.close());

async function atLaptop(server) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  return new User(await context.newPage(), server);
}

const suites = { playing, analysing, studying, coaching, filing, exploring, layout, accessibility };
for (const [title, tests] of Object.entries(suites)) pageSuite(title, atLaptop, tests);
