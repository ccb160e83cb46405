import { after } from "node:test";
import commenting from "./page/commenting.js";
import hands from "./page/hands.js";
import keeping from "./page/keeping.js";
import { only, pageSuite } from "./support/suite.js";
import { launchBrowser, TouchUser, User } from "./support/user.js";

const browser = await launchBrowser();
after(() => browser.close());

for (const reducedMotion of ["no-preference", "reduce"]) {
  const viewport = { width: 390, height: 844 };
  const onPhone = async (server) => {
    const phone = { viewport, hasTouch: true, isMobile: true, reducedMotion };
    return new TouchUser(await (await browser.newContext(phone)).newPage(), server);
  };
  pageSuite(`a finger, with motion set to ${reducedMotion}`, onPhone, {
    ...hands,
    ...commenting,
    ...keeping,
  });
}

// Where a click takes another way through the page than a tap.
pageSuite(
  "a mouse",
  async (server) => new User(await (await browser.newContext()).newPage(), server),
  {
    ...only(hands, "the editor deletes", "a recapture", "a king put on", "Escape"),
    ...only(commenting, "after a drag"),
    ...only(keeping, "a double click"),
  },
);
