// A comment stays in the browser's storage from its first key until the server has it on disk.
import { isRefusal, messageOf } from "../api/client";
import { createGame, currentId, edit, movedGames } from "../game/link";
import type { Scene } from "../game/scene";
import { fenOf, Tree, type Path, type TreeNode } from "../game/tree";
import { go } from "../state/navigation";
import { getState, update } from "../state/store";
import { merged } from "./merging";
import { forget, parseStored, recallAll, remember } from "../storage";

export interface Draft {
  /** Its name in the storage, which other tabs share. */
  key: string;
  game: string;
  path: Path;
  /** Whether it leads up to the move. */
  before: boolean;
  fen: string;
  /** The saved comment that `text` was made from. */
  base: string;
  text: string;
  /** It is kept a little longer, since the server tidies spaces that are still being typed after. */
  isSaved: boolean;
  failure?: string;
}

const prefix = "draft-1 ";
// The server takes 64 KiB of JSON.
const mostBytes = 60_000;
/** The boards that were made for comments that had lost their game. */
export const rescueBoards = new Set<string>();
let timer: number | undefined;
let saving = Promise.resolve();

const commentOf = (node: TreeNode, before: boolean) =>
  (before ? node.comment_before : node.comment) ?? "";

/** The page shows no `[%command]`, so words that only look like one are set apart from it. */
const keptInView = (text: string) => text.replace(/\[%(?!(cal|csl|clk|emt|eval)\b)/g, "[ %");

function put(draft: Draft): void {
  if (draft.isSaved) forget(draft.key);
  else remember(draft.key, JSON.stringify({ ...draft, game: currentId(draft.game) }));
  update({ drafts: [...getState().drafts.filter(({ key }) => key !== draft.key), draft] });
}

function draftFor({ state, game, node, path }: Scene, before: boolean): Draft | undefined {
  const draft = state.drafts.find(
    (each) => currentId(each.game) === game.id && each.path === path && each.before === before,
  );
  return draft?.isSaved && draft.base !== commentOf(node, before) ? undefined : draft;
}

export const hasDraft = (scene: Scene, before: boolean) => draftFor(scene, before) !== undefined;

/** What the comment's box shows. */
export const commentText = (scene: Scene, before: boolean) =>
  draftFor(scene, before)?.text ?? commentOf(scene.node, before);

export function typeComment(scene: Scene, before: boolean, text: string): void {
  const { game, node, path } = scene;
  const draft = draftFor(scene, before);
  if (!draft) dropSavedDrafts();
  const key = prefix + Math.random().toString(36).slice(2);
  const fresh = {
    key,
    game: game.id,
    path,
    before,
    fen: fenOf(node),
    base: commentOf(node, before),
  };
  put({ ...(draft ?? fresh), text, isSaved: false });
  saveAfter(500);
}

export function dropSavedDrafts(): void {
  update({ drafts: getState().drafts.filter(({ isSaved }) => !isSaved) });
}

export const showDraft = ({ game, path }: Draft) =>
  go({ view: "analyse", subject: currentId(game), path });

function saveAfter(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(saveDrafts, delay);
}

const latestOf = (draft: Draft) => getState().drafts.find(({ key }) => key === draft.key) ?? draft;

class MoveIsGone extends Error {}

async function write(draft: Draft): Promise<void> {
  const { before } = draft;
  let text = draft.text;
  const game = await edit(draft.game, "comment", (tree) => {
    const node = tree.find(draft.path);
    if (!node) throw new MoveIsGone();
    text = merged(draft.base, draft.text, commentOf(node, before));
    if (new Blob([JSON.stringify(text)]).size > mostBytes)
      throw new Error("It is over 60,000 bytes: shorten it, or share it among several moves.");
    return { node: node.index, text: keptInView(text), before };
  });
  const base = commentOf(new Tree(game).nearest(draft.path), before);
  const typed = latestOf(draft).text;
  const isSaved = typed === draft.text;
  put({
    ...draft,
    base,
    text: isSaved ? text : merged(draft.text, typed, text),
    isSaved,
    failure: undefined,
  });
}

/** Words whose move or game is gone get a board of their own. */
async function rescue(draft: Draft, isGameGone: boolean): Promise<void> {
  const { id } = await createGame({ fen: draft.fen, analysis: true });
  const moved = { ...latestOf(draft), game: id, path: "", before: false, base: "" };
  put(moved);
  await write(moved);
  rescueBoards.add(id);
  if (isGameGone) movedGames.set(currentId(draft.game), id);
  const action = { label: "Open", run: () => go({ view: "analyse", subject: id }) };
  update({ toast: { text: "A comment has lost its move, and is saved on a new board.", action } });
}

async function save(draft: Draft): Promise<void> {
  try {
    await write(draft).catch((error: unknown) => {
      const isRefused = isRefusal(error, "not-found", "unreadable-input", "bad-request");
      if (!(error instanceof MoveIsGone || isRefused)) throw error;
      if (draft.text.trim()) return rescue(draft, isRefusal(error, "not-found"));
      put({ ...draft, isSaved: true, failure: undefined });
    });
  } catch (error) {
    put({ ...latestOf(draft), failure: messageOf(error) });
    if (isRefusal(error, "unreachable", "bad-token", "not-saved", "stale")) saveAfter(2000);
  }
}

/** Never fails: a draft that cannot be saved says why, and is tried again. */
export function saveDrafts(): Promise<void> {
  clearTimeout(timer);
  return (saving = saving.then(async () => {
    for (const draft of getState().drafts) if (!draft.isSaved) await save(latestOf(draft));
  }));
}

/** Takes up what an earlier visit could not save. */
export function resumeDrafts(): void {
  update({
    drafts: recallAll(prefix).flatMap((text) => (parseStored(text) as Draft | undefined) ?? []),
  });
  void saveDrafts();
  document.addEventListener("visibilitychange", saveDrafts);
}
