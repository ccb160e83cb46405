import { askForFile, gamePath } from "../api/client";
import { button, el, field } from "../dom";
import type { Table } from "../game/table";
import { openDialog } from "./dialog";

function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The whole game as PGN, and the position on view as FEN or as a picture. */
export function openDownloadDialog(table: Table): void {
  const id = () => table.tree.game.id;
  const picture = () => {
    const { last, arrows = [] } = table.marks;
    return askForFile("diagram", {
      fen: table.node.fen,
      orientation: table.board.bottom,
      last_move: last?.from && last.to && last.from + last.to,
      arrows: arrows.map(({ from, to }) => from + to),
    });
  };
  const fen = el("input", { readonly: true, value: table.node.fen });
  fen.addEventListener("focus", () => fen.select());
  openDialog(
    "Download",
    field("This position, to copy", fen),
    el(
      "div",
      { class: "buttons" },
      button("PGN", async () => save(`${id()}.pgn`, await askForFile(`${gamePath(id())}/pgn`))),
      button("FEN", () => save(`${id()}.fen`, new Blob([`${table.node.fen}\n`]))),
      button("Picture", async () => save(`${id()}.svg`, await picture())),
    ),
  );
}
