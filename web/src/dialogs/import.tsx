import { useLayoutEffect, useState } from "preact/hooks";
import { AddGamesDialog } from "../collections/add_dialog";
import { check, importAll, type Finding, type Reading } from "../game/importing";
import { isTyping } from "../hooks";
import { Checkbox, Field } from "../parts/controls";
import { counted } from "../words";
import { Dialog, Form, openDialog, useAttempt } from "./dialog";
import { SpellingChoices } from "./spelling";

const Findings = ({ findings }: { findings: Finding[] }) => (
  <div class="findings" role="alert" tabIndex={findings.length > 0 ? 0 : undefined}>
    {findings.map(({ file, fen, games, failure, remarks }) => (
      <div>
        <strong>
          {[file.name, !failure && (fen ? "A position" : counted(games, "game"))]
            .filter(Boolean)
            .join(": ")}
        </strong>
        {failure && <p class="problem">{failure}</p>}
        {remarks.map((remark) => (
          <p class="warning">{remark}</p>
        ))}
      </div>
    ))}
  </div>
);

/** What is read without a doubt opens at once. Otherwise the user sees the doubts first. */
export function ImportDialog({ given }: { given?: File[] | string }) {
  const [text, setText] = useState(typeof given === "string" ? given : "");
  const [files, setFiles] = useState(typeof given === "object" ? given : []);
  const [reading, setReading] = useState<Reading>({
    language: "english",
    encoding: "auto",
    chess960: false,
  });
  const [findings, setFindings] = useState<Finding[]>([]);
  const attempting = useAttempt();
  const usable = findings.filter(({ failure }) => !failure);
  // Pasted text is Unicode already.
  const inUse = files.length > 0 ? reading : { ...reading, encoding: "auto" };

  async function read(): Promise<void> {
    const found = [];
    for (const file of files.length > 0 ? files : [new File([text], "")])
      found.push(await check(file, inUse));
    if (files.length > 0 && found.some(({ isTooLarge }) => isTooLarge))
      return openDialog(<AddGamesDialog given={files} isTooLargeToImport />);
    if (found.some(({ failure, remarks }) => failure || remarks.length > 0)) setFindings(found);
    else await importAll(found, inUse);
  }
  useLayoutEffect(() => {
    if (files.length > 0 || text === given) void attempting.attempt(read);
  }, [files]);
  const doubt =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      setFindings([]);
      set(value);
    };
  const change = doubt((changes: Partial<Reading>) => setReading({ ...reading, ...changes }));
  const type = doubt((typed: string) => {
    setText(typed);
    if (files.length > 0) setFiles([]);
  });

  return (
    <Dialog title="Import">
      <Form
        label={usable.length > 0 ? "Open anyway" : "Open"}
        submit={usable.length > 0 ? () => importAll(usable, inUse) : read}
        {...attempting}
      >
        <Findings findings={findings} />
        <Field label="Paste a PGN or a FEN">
          <textarea
            rows={findings.length > 0 ? 2 : 6}
            spellcheck={false}
            autofocus
            value={text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </Field>
        <Field label="Or choose files or archives, or drop them on the page">
          <input
            type="file"
            multiple
            onChange={({ currentTarget }) => doubt(setFiles)([...(currentTarget.files ?? [])])}
          />
        </Field>
        <SpellingChoices value={reading} change={change} />
        {(reading.chess960 || findings.some(({ fen }) => fen)) && (
          <Checkbox
            label="The position is Chess960"
            value={reading.chess960}
            set={(chess960) => change({ chess960 })}
          />
        )}
      </Form>
    </Dialog>
  );
}

export function acceptDroppedAndPastedGames(): void {
  const receive = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData("text/plain");
    // A word processor copies a picture of the text along with it.
    const files = [...(data?.files ?? [])].filter(
      ({ type }) => !(text && type.startsWith("image/")),
    );
    const given = files.length > 0 ? files : !isTyping(event) && text;
    if (!given || event.defaultPrevented) return;
    event.preventDefault();
    openDialog(<ImportDialog given={given} />);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}
