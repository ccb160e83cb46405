import { ask, gamePath } from "../api/client";
import { openDialog, Question, useAttempt } from "../dialogs/dialog";
import { Tree } from "../game/tree";
import { Field, IconButton } from "../parts/controls";
import type { Opener } from "../state/navigation";
import { address, type Place } from "../state/place";
import { update, type State } from "../state/store";
import { counted } from "../words";
import { reportSubject, ReportView } from "./report_view";
import { Retry, retrySubject } from "./retry";
import { Solving, tallyText } from "./solving";
import type { PuzzleImport, PuzzleSet, PuzzleShelf } from "./types";

export const openTrain: Opener = async ({ subject, options }) => {
  if (subject === retrySubject) return { tree: new Tree(await ask(gamePath(options?.game ?? ""))) };
  return subject ? {} : { puzzleShelf: await ask<PuzzleShelf>("puzzles") };
};

async function importPuzzles(file: File): Promise<void> {
  // The server takes no more, and this holds more than a set can, packed or not.
  const start = file.slice(0, 16 << 20);
  const found = await ask<PuzzleImport>(`puzzles/import/${encodeURIComponent(file.name)}`, start);
  const sentences = [
    `Added ${counted(found.added, "puzzle")} to ${found.set}.`,
    found.is_cut_short && "The file has more, but a set takes only the first 20,000 (or 16 MiB).",
    found.error && `Left out ${counted(found.left_out, "line")}. ${found.error}`,
  ];
  update({
    puzzleShelf: await ask<PuzzleShelf>("puzzles"),
    toast: { text: sentences.filter(Boolean).join(" ") },
  });
}

function askToDelete(set: string): void {
  const run = async () =>
    update({ puzzleShelf: await ask<PuzzleShelf>("puzzles/delete", { set }) });
  openDialog(
    <Question title={`Delete ${set}?`} answers={[{ label: "Delete", run }]}>
      Its file is moved to the folder “deleted”, and your progress is kept.
    </Question>,
  );
}

function SetLine(set: PuzzleSet) {
  return (
    <li>
      {"error" in set ? (
        <div class="game-row">
          <span class="names">{set.name}</span>
          <span class="problem">{set.error}</span>
        </div>
      ) : (
        <a class="game-row" href={address({ view: "train", subject: set.name })}>
          <span class="names">{set.name}</span>
          <span class="details">{tallyText(set)}</span>
        </a>
      )}
      <IconButton icon="bin" label={`Delete ${set.name}`} onClick={() => askToDelete(set.name)} />
    </li>
  );
}

function Shelf({ folder, sets }: PuzzleShelf) {
  const { isBusy, problem, attempt } = useAttempt();
  async function onChange({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (file) await attempt(() => importPuzzles(file));
    input.value = "";
  }
  return (
    <section class="sheet">
      <h1>Train</h1>
      {sets.length > 0 && (
        <ul class="game-list">
          {sets.map((set) => (
            <SetLine key={set.name} {...set} />
          ))}
        </ul>
      )}
      <div class="card offer">
        <h2>From your own games</h2>
        <p>See which mistakes recur, and get them back as puzzles.</p>
        <a class="button primary" href={address({ view: "train", subject: reportSubject })}>
          Review my games
        </a>
      </div>
      <div class="card offer">
        <h2>From Lichess</h2>
        <p>
          Download its free file from <code>database.lichess.org/#puzzles</code>, and choose it here
          as it is.
        </p>
        <Field label={isBusy ? "Reading the file…" : "A file of puzzles"}>
          <input type="file" onChange={onChange} />
        </Field>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      <p class="details">
        Puzzles and your progress are kept in <code>{folder}</code>
      </p>
    </section>
  );
}

export function Train({ state, place }: { state: State; place: Place }) {
  const { tree, puzzleShelf } = state;
  if (place.subject === retrySubject) return tree ? <Retry {...{ state, place, tree }} /> : null;
  if (place.subject === reportSubject) return <ReportView state={state} />;
  if (place.subject) return <Solving key={place.subject} state={state} place={place} />;
  return puzzleShelf ? <Shelf {...puzzleShelf} /> : null;
}
