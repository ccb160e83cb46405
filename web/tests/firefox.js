import analysing from "./page/analysing.js";
import commenting from "./page/commenting.js";
import hands from "./page/hands.js";
import keeping from "./page/keeping.js";
import playing from "./page/playing.js";
import studying from "./page/studying.js";
import { FirefoxUser } from "./support/firefox_user.js";
import { only, pageSuite } from "./support/suite.js";

pageSuite("Firefox", FirefoxUser.launch, {
  ...only(playing, "a game is played", "a promotion", "a refusal", "a finger"),
  ...only(analysing, "an imported game", "variations and comments", "a comment that is still"),
  ...only(studying, "arrows and circles", "a glyph"),
  ...only(hands, "the editor deletes"),
  ...only(commenting, "after a drag"),
  ...only(keeping, "Back and a reload"),
});
