// The editor's position is the FEN in its address. The controls write that, and the server judges it.
import { ask } from "../api/client";
import type { PositionReport } from "../api/types";
import { placementOf, placementText, type Placement } from "../board/placement";
import { amend, type Opener } from "../state/navigation";
import { explain } from "../state/remarks";
import { getState, update, type EditorPosition, type State } from "../state/store";
import { parseStored, recall, remember } from "../storage";

export const usualStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const emptyBoard = "8/8/8/8/8/8/8/8 w - - 0 1";

export interface Fields {
  placement: Placement;
  turn: string;
  castling: string;
  enPassant: string;
  counters: string;
}

const isPlainFen = (text: string) =>
  /^([pnbrqk1-8]+\/){7}[pnbrqk1-8]+ [wb] \S+ \S+ \d+ \d+$/i.test(text);

const positionOf = ({ place }: State): EditorPosition => ({
  fen: place?.subject ?? "",
  chess960: place?.chess960 ?? false,
});

/** While a FEN is half typed, or in a form that only the server reads: the last that it did read. */
export function shownFen(state: State): string {
  const { fen } = positionOf(state);
  return isPlainFen(fen) ? fen : (state.editor.checked?.report.fen ?? emptyBoard);
}

export function fieldsOf(fen: string): Fields {
  const [, turn = "w", castling = "-", enPassant = "-", ...counters] = fen.split(" ");
  return { placement: placementOf(fen), turn, castling, enPassant, counters: counters.join(" ") };
}

/** What the server says of the very position on view, once it has. */
export function reportOf(state: State): PositionReport | undefined {
  const { fen, chess960 } = positionOf(state);
  const { checked } = state.editor;
  return checked?.fen === fen && checked.chess960 === chess960 ? checked.report : undefined;
}

export const changeEditor = (changes: Partial<State["editor"]>) =>
  update({ editor: { ...getState().editor, ...changes } });

function show({ fen, chess960 }: EditorPosition): void {
  remember("editor", JSON.stringify({ subject: fen, chess960 }));
  amend({ subject: fen, chess960 });
}

export function setPosition(changes: Partial<EditorPosition>): void {
  const state = getState();
  const present = positionOf(state);
  const { past } = state.editor;
  // The keys that type a FEN are not undone one by one.
  const isWhole = isPlainFen(present.fen) || reportOf(state);
  changeEditor({ past: isWhole ? [...past, present] : past, future: [] });
  show({ ...present, ...changes });
}

export function setFields(changes: Partial<Fields>): void {
  const state = getState();
  const { placement, turn, castling, enPassant, counters } = {
    ...fieldsOf(shownFen(state)),
    ...changes,
  };
  const fen = [placementText(placement), turn, castling || "-", enPassant, counters].join(" ");
  // A position that was Chess960 by its pieces alone stays so when they move.
  const chess960 = positionOf(state).chess960 || (reportOf(state)?.chess960 ?? false);
  if (fen !== positionOf(state).fen) setPosition({ fen, chess960 });
}

export function undo(): void {
  const state = getState();
  const { past, future } = state.editor;
  const earlier = past.at(-1);
  if (!earlier) return;
  changeEditor({ past: past.slice(0, -1), future: [positionOf(state), ...future] });
  show(earlier);
}

export function redo(): void {
  const state = getState();
  const [later, ...future] = state.editor.future;
  if (!later) return;
  changeEditor({ past: [...state.editor.past, positionOf(state)], future });
  show(later);
}

export async function checkPosition(signal: AbortSignal): Promise<void> {
  const position = positionOf(getState());
  try {
    const report = await ask<PositionReport>("position", position);
    if (signal.aborted) return;
    changeEditor({ checked: { ...position, report } });
    update({ remark: undefined });
  } catch (error) {
    if (!signal.aborted) explain(error);
  }
}

export const openEditor: Opener = (place) => {
  const stored = parseStored(recall("editor"));
  const last = { subject: usualStart, chess960: false, ...stored };
  if (!place.subject) return Promise.resolve({ place: { ...place, ...last } });
  const { editor } = getState();
  const isReplaced = Boolean(stored) && last.subject !== place.subject;
  const past = isReplaced
    ? [...editor.past, { fen: last.subject, chess960: last.chess960 }]
    : editor.past;
  remember("editor", JSON.stringify({ subject: place.subject, chess960: place.chess960 }));
  return Promise.resolve({ editor: { ...editor, past } });
};
