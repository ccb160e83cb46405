import { el } from "../dom";
import type { GameLink } from "../game/link";
import type { Table } from "../game/table";
import { numbered, type Tree } from "../game/tree";
import { showFailure } from "./status";

/** The comment on the move on view. It is saved after a pause in typing, and on leaving. */
export class CommentBox {
  readonly element = el("textarea", { rows: 1, "aria-label": "Comment", maxlength: 10_000 });
  private draft?: { tree: Tree; node: number; text: string };
  private timer?: number;

  constructor(
    private readonly link: GameLink,
    private readonly table: Table,
    signal: AbortSignal,
  ) {
    this.element.addEventListener("input", () => {
      this.draft = { tree: table.tree, node: table.selected, text: this.element.value };
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.save(), 500);
    });
    this.element.addEventListener("blur", () => this.save());
    addEventListener("beforeunload", () => this.save(), { signal });
    signal.addEventListener("abort", () => this.save());
  }

  /** `hasMoved` is false if the same move is on view as before: what is being typed then stays. */
  draw(hasMoved: boolean): void {
    if (hasMoved) this.save();
    const { node } = this.table;
    this.element.placeholder = node.move ? `Comment on ${numbered(node)}` : "Comment on the game";
    if (hasMoved || (!this.draft && document.activeElement !== this.element))
      this.element.value = node.comment ?? "";
  }

  private save(): void {
    const { draft } = this;
    if (!draft) return;
    this.draft = undefined;
    const node = this.table.tree.find(draft.node, draft.tree);
    this.link.command("comment", { node, text: draft.text }).catch((error: unknown) => {
      this.draft ??= draft;
      showFailure(error);
    });
  }
}
