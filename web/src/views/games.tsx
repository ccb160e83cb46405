import { useMemo } from "preact/hooks";
import { ask, filePath } from "../api/client";
import type { Folder, GameFile, SavedSummary } from "../api/types";
import { openDialog } from "../dialogs/dialog";
import { RenameDialog } from "../dialogs/rename";
import { deleteFile, renameFile } from "../game/filing";
import { isInProgress } from "../game/opening";
import { IconButton } from "../parts/controls";
import { describeGame, GameList, type Row } from "../parts/game_list";
import type { Opener } from "../state/navigation";
import { address, type Place } from "../state/place";
import type { State } from "../state/store";
import { counted, isKnown } from "../words";

export const openGames: Opener = async ({ subject }) =>
  subject
    ? { file: await ask<GameFile>(filePath(subject)) }
    : { folder: await ask<Folder>("games") };

function describeFile(file: SavedSummary): Row {
  const { id, name, games, event, error } = file;
  if (games > 1) {
    const href = address({ view: "games", subject: id });
    const details = [isKnown(event) && file.is_one_event ? event : "A file of several games"];
    return { game: file, title: name ?? id, score: counted(games, "game"), details, href };
  }
  if (file.variant !== null) return describeGame(file, name);
  if (error) return { ...describeGame(file, name), title: name ?? id };
  const href = address({ view: isInProgress(file) ? "play" : "analyse", subject: id });
  return { ...describeGame(file, name), href };
}

function withActions(row: Row): Row {
  const { game, title } = row;
  // After the first click of two, the next row may have moved under the pointer.
  const remove = ({ detail }: MouseEvent) => detail < 2 && deleteFile(game.id, title);
  const actions = () => (
    <>
      <IconButton
        icon="write"
        label={`Rename ${title}`}
        onClick={() =>
          openDialog(
            <RenameDialog
              thing="file"
              oldName={title}
              rename={(name) => renameFile(game.id, name)}
            />,
          )
        }
      />
      <IconButton icon="bin" label={`Delete ${title}`} onClick={remove} />
    </>
  );
  return { ...row, actions };
}

function FolderSheet({ folder, place }: { folder: Folder; place: Place }) {
  const rows = useMemo(() => folder.games.map(describeFile).map(withActions), [folder]);
  return (
    <section class="sheet">
      <h1>Games</h1>
      <p class="details">
        Each is a PGN file in <code>{folder.folder}</code>
      </p>
      {rows.length > 0 ? (
        <GameList rows={rows} place={place} />
      ) : (
        <p>None yet. A game is saved as you play it.</p>
      )}
      <p class="details">
        Pieces by Cburnett and Rfc1394, adapted by Stefan Haack for cm-chessboard, under{" "}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/" rel="license noreferrer">
          CC BY-SA 3.0
        </a>
        .
      </p>
    </section>
  );
}

function FileSheet({ file, place }: { file: GameFile; place: Place }) {
  const rows = useMemo(
    () =>
      file.games.map((game) => ({
        ...describeGame(game, null),
        href: game.error ? undefined : address({ view: "analyse", subject: game.id }),
      })),
    [file],
  );
  return (
    <section class="sheet">
      <p class="details">
        <a href={address({ view: "games", subject: "" })}>All games</a>
      </p>
      <h1>{file.name}</h1>
      <GameList rows={rows} place={place} />
    </section>
  );
}

/** The files of the data folder, or the games in one of them. */
export function Games({ state: { folder, file }, place }: { state: State; place: Place }) {
  if (place.subject) return file ? <FileSheet file={file} place={place} /> : null;
  return folder ? <FolderSheet folder={folder} place={place} /> : null;
}
