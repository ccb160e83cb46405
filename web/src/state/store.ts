// The page is a function of one state. Actions replace parts of it, and main.tsx draws it.
import type { VNode } from "preact";
import type {
  Analysis,
  Folder,
  GameFile,
  LegalMove,
  LineMove,
  Mark,
  PositionReport,
  Square,
  Step,
  Verdict,
} from "../api/types";
import type { Explained } from "../coach/explaining";
import type { Adding } from "../collections/adding";
import type { Shelf } from "../collections/types";
import type { Path, Tree } from "../game/tree";
import { recall, remember } from "../storage";
import type { Draft } from "../study/drafts";
import type { Reporting } from "../train/report_view";
import type { PuzzleShelf } from "../train/types";
import type { Place, ViewName } from "./place";

export interface Settings {
  /** Without one, the system's. */
  theme?: string;
  muted: boolean;
  engine: boolean;
  /** Whether a blunder in Play is questioned before it is played. */
  coach: boolean;
  /** The name of the tool that is open in Analyse, or empty. */
  tool: string;
  /** The rating whose moves Analyse shows. */
  people: string;
}

/** What was last said about the position on view. It goes when another is shown. */
export interface Remark {
  text: string;
  isRefusal?: boolean;
  isWarning?: boolean;
  culprits?: Square[];
  marks?: Mark[];
}

export interface Toast {
  text: string;
  isRefusal?: boolean;
  action?: { label: string; run: () => unknown };
}

export interface EditorPosition {
  fen: string;
  chess960: boolean;
}

export interface State {
  /** Absent until the first view has what it needs. */
  place?: Place;
  /** Where each view was left. */
  lastPlaces: Partial<Record<ViewName, Place>>;
  /** Why the place cannot be shown. */
  failure?: string;
  /** Why the game on view is not being followed. */
  trouble?: string;
  settings: Settings;
  dialog?: VNode;
  toast?: Toast;
  remark?: Remark;

  /** The game on view, in Play and Analyse. */
  tree?: Tree;
  /** The moves that a pawn on its last step could make. */
  promotion?: LegalMove[];
  /** Made on the board, or typed, while the computer thinks. */
  premove?: Step | string;
  /** A blunder that the coach holds back. */
  warning?: Verdict;
  /** What is drawn on the board in Play, which is not saved. */
  sketch?: Mark[];

  /** These two lag behind the position on view, so each names its own. */
  legal?: { fen: string; moves: LegalMove[]; castlingTries: Step[] };
  analysis?: { game: string; path: Path; result?: Analysis; failure?: string };
  /** A move of an engine's line, whose position the board shows for the moment. */
  preview?: LineMove;
  explained?: Explained;
  review?: { game: string; share: number; stop: () => void };
  /** Comments as they are typed, in any game. */
  drafts: Draft[];

  folder?: Folder;
  /** The file of several games that is listed, or that the game on view is in. */
  file?: GameFile;

  /** The collections, and the files that are being added to one or just were. */
  shelf?: Shelf;
  adding?: Adding;

  puzzleShelf?: PuzzleShelf;
  /** A player's report, which goes on when the user looks at something else. */
  reporting?: Reporting;

  editor: {
    /** A piece to put down, or "move" or "erase". */
    tool: string;
    past: EditorPosition[];
    future: EditorPosition[];
    /** The last position that could be read, and what the server says of it. */
    checked?: EditorPosition & { report: PositionReport };
  };
}

let state: State = {
  lastPlaces: {},
  settings: {
    theme: recall("theme"),
    muted: recall("muted") === "true",
    engine: recall("engine") !== "false",
    coach: recall("coach") === "true",
    tool: recall("tool") ?? "Review",
    people: recall("people") ?? "1400",
  },
  drafts: [],
  editor: { tool: "move", past: [], future: [] },
};
let draw: (state: State) => void = () => undefined;
let isDrawn = true;

export const getState = () => state;

/** The changes of one task are drawn together. */
export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  if (!isDrawn) return;
  isDrawn = false;
  queueMicrotask(() => {
    isDrawn = true;
    draw(state);
  });
}

export function drawWith(drawing: typeof draw): void {
  draw = drawing;
  draw(state);
}

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]) {
  remember(name, String(value));
  update({ settings: { ...state.settings, [name]: value } });
}
