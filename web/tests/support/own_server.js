import { Server } from "./server.js";

/** Runs `flow` in a tab with a server that may be killed. `restart` opens the new one's address. */
export async function withOwnServer(first, flow) {
  const user = await first.newTab(await Server.start());
  const restart = async () => {
    user.server = await user.server.startAgain();
    await user.page.goto("about:blank");
    await user.page.goto(user.server.url.href);
  };
  try {
    await user.arrive();
    await flow(user, restart);
  } finally {
    await user.page.close();
    user.server.child.kill("SIGKILL");
  }
}
