import { useState } from "preact/hooks";
import { Dialog, Form, useAttempt } from "../dialogs/dialog";
import { SpellingChoices } from "../dialogs/spelling";
import { Field, TextInput } from "../parts/controls";
import { getState } from "../state/store";
import { addFiles } from "./adding";

/** "twic1500" for "twic1500.pgn.zst". */
const nameOf = (file?: File) =>
  file?.name.replace(/(\.(pgn|txt|zip|tar|tgz|gz|bz2|xz|zst))+$/i, "") ?? "";

interface Props {
  given?: File[];
  /** The collection that is on view. */
  into?: string;
  isTooLargeToImport?: boolean;
}

/** Games cannot be taken out of a collection again, so the user confirms where they go. */
export function AddGamesDialog({ given = [], into, isTooLargeToImport }: Props) {
  const [files, setFiles] = useState(given);
  const [typed, setTyped] = useState(into);
  const [spelling, setSpelling] = useState({ language: "english", encoding: "auto" });
  const name = typed ?? nameOf(files[0]);
  const known = getState().shelf?.collections.map(({ id }) => id) ?? [];

  function submit(): Promise<void> {
    if (getState().adding?.current) throw new Error("Wait for the file that is being added.");
    if (files.length === 0) throw new Error("Choose a file.");
    if (!/^[^.]/.test(name.trim()))
      throw new Error("Give the collection a name that does not start with a full stop.");
    void addFiles(name.trim(), files, spelling);
    return Promise.resolve();
  }
  return (
    <Dialog title="Add to a collection">
      <Form label="Add" submit={() => Promise.resolve().then(submit)} {...useAttempt()}>
        {isTooLargeToImport && (
          <p>
            That is over 20,000 games or 16 MiB, which is too much for Games. A collection takes any
            number.
          </p>
        )}
        {given.length > 0 ? (
          <strong class="file-names">{given.map((file) => file.name).join(", ")}</strong>
        ) : (
          <Field label="PGN files or archives, of any size">
            <input
              type="file"
              multiple
              onChange={({ currentTarget }) => setFiles([...(currentTarget.files ?? [])])}
            />
          </Field>
        )}
        <Field label="Name of the collection, new or not">
          <TextInput autofocus={given.length > 0} list="collections" value={name} set={setTyped} />
        </Field>
        <datalist id="collections">
          {known.map((id) => (
            <option value={id} />
          ))}
        </datalist>
        <SpellingChoices
          value={spelling}
          change={(part) => setSpelling({ ...spelling, ...part })}
        />
      </Form>
    </Dialog>
  );
}
