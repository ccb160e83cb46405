import { button, capitalized, el, fill } from "../dom";
import { address, type ViewName } from "../router";
import { recall, remember } from "../storage";
import { icon, iconButton } from "./icons";
import { openImportDialog } from "./import_dialog";
import { openNewGameDialog } from "./new_game_dialog";
import { isMuted, setMuted } from "./sounds";

const names: ViewName[] = ["play", "analyse", "editor", "games"];
const links = names.map((name) => el("a", { href: address(name) }, capitalized(name)));
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (recall("theme") ?? (systemIsDark.matches ? "dark" : "light")) === "dark";

const muteButton = iconButton("sound", "Mute sounds", () => {
  setMuted(!isMuted());
  showSettings();
});
const themeButton = iconButton("theme", "Dark theme", () => {
  remember("theme", isDark() ? "light" : "dark");
  showSettings();
});

function showSettings(): void {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  themeButton.setAttribute("aria-pressed", String(isDark()));
  muteButton.setAttribute("aria-pressed", String(isMuted()));
  fill(muteButton, icon(isMuted() ? "muted" : "sound"));
}
systemIsDark.addEventListener("change", showSettings);
showSettings();

export const header = el(
  "header",
  {},
  el("span", { class: "brand" }, el("img", { src: "/icon.svg", alt: "" }), "Luft"),
  el("nav", { "aria-label": "Views" }, ...links),
  el(
    "div",
    { class: "header-actions" },
    button("New game", () => openNewGameDialog(), { class: "primary" }),
    button("Import", () => openImportDialog()),
    muteButton,
    themeButton,
  ),
);

export function markCurrentView(view: ViewName): void {
  document.title = `${capitalized(view)} · Luft`;
  links.forEach((link, index) =>
    link.setAttribute("aria-current", names[index] === view ? "page" : "false"),
  );
}
