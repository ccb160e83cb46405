import { useLayoutEffect } from "preact/hooks";
import { ask } from "../api/client";
import { openDialog } from "../dialogs/dialog";
import { RenameDialog } from "../dialogs/rename";
import { Button, IconButton } from "../parts/controls";
import type { Opener } from "../state/navigation";
import { address, type Place } from "../state/place";
import { update, type State, type Toast } from "../state/store";
import { counted } from "../words";
import { AddGamesDialog } from "./add_dialog";
import { AddingCard } from "./adding_card";
import { collectionPath, ownGames, titleOfCollection } from "./asking";
import { CollectionSheet } from "./collection_sheet";
import type { Collection, Shelf } from "./types";

export const openCollections: Opener = async () => ({ shelf: await ask<Shelf>("collections") });

/** Renames, deletes or restores, and then says what `toastFor` makes of the id that it has now. */
async function move(id: string, action: string, body: object, toastFor: (id: string) => Toast) {
  const moved = await ask<{ id: string }>(collectionPath(id, action), body);
  update({ shelf: await ask<Shelf>("collections"), toast: toastFor(moved.id) });
}

function deleteCollection(id: string): Promise<void> {
  const undo = (deleted: string) =>
    move(deleted, "restore", {}, (to) => ({ text: `${to} is back.` }));
  return move(id, "delete", {}, (deleted) => ({
    text: `Deleted ${id}.`,
    action: { label: "Undo", run: () => undo(deleted) },
  }));
}

const rename = (id: string, name: string) =>
  move(id, "rename", { name }, (to) => ({ text: `Renamed to ${to}.` }));

const sizeText = (bytes: number) =>
  bytes < 1e6
    ? `${Math.ceil(bytes / 1e3)} kB`
    : `${Math.round(bytes / 1e6).toLocaleString("en")} MB`;

function Line({ id, games, bytes, error }: Collection) {
  const Tag = error ? "div" : "a";
  const href = error ? undefined : address({ view: "collections", subject: id });
  return (
    <li>
      <Tag class="game-row" href={href}>
        <span class="names">{id}</span>
        <span class="score">{games === null ? "Unreadable" : counted(games, "game")}</span>
        <span class={error ? "problem" : "details"}>{error ?? sizeText(bytes)}</span>
      </Tag>
      <IconButton
        icon="write"
        label={`Rename ${id}`}
        onClick={() =>
          openDialog(
            <RenameDialog thing="collection" oldName={id} rename={(name) => rename(id, name)} />,
          )
        }
      />
      {/* After the first click of two, the next row may have moved under the pointer. */}
      <IconButton
        icon="bin"
        label={`Delete ${id}`}
        onClick={({ detail }) => detail < 2 && deleteCollection(id)}
      />
    </li>
  );
}

/** Here a dropped file is for a collection. The document hears of it before the window does. */
function useDroppedFiles(into?: string): void {
  useLayoutEffect(() => {
    const receive = (event: DragEvent) => {
      const given = [...(event.dataTransfer?.files ?? [])];
      if (given.length === 0) return;
      event.preventDefault();
      openDialog(<AddGamesDialog given={given} into={into} />);
    };
    document.addEventListener("drop", receive);
    return () => document.removeEventListener("drop", receive);
  }, [into]);
}

/** The list of the collections, or the games in one of them. */
export function Collections({ state, place }: { state: State; place: Place }) {
  const { shelf, adding } = state;
  const into = place.subject && place.subject !== ownGames ? place.subject : undefined;
  useDroppedFiles(into);
  const add = () => openDialog(<AddGamesDialog into={into} />);
  if (place.subject) {
    return (
      <CollectionSheet key={place.subject} state={state} place={place}>
        {into && <Button onClick={add}>Add games</Button>}
      </CollectionSheet>
    );
  }
  return (
    <section class="sheet">
      <div class="heading">
        <h1>Collections</h1>
        <Button class="primary" onClick={add}>
          Add games
        </Button>
      </div>
      <p class="details">
        Drop a PGN file or an archive here, of any size, to search it and to explore its openings.
        Each collection is a database in <code>{shelf?.folder}</code>
      </p>
      {adding && <AddingCard {...adding} />}
      <ul class="game-list">
        <li>
          <a class="game-row" href={address({ view: "collections", subject: ownGames })}>
            <span class="names">{titleOfCollection(ownGames)}</span>
            <span class="details">Those under Games, without analysis boards and variants</span>
          </a>
        </li>
        {shelf?.collections.map((collection) => <Line key={collection.id} {...collection} />)}
      </ul>
    </section>
  );
}
