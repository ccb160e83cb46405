import { Button, IconButton } from "../parts/controls";
import { update } from "../state/store";
import { counted } from "../words";
import type { Adding, Outcome } from "./adding";
import type { AddReport } from "./types";

function sentencesOf(report: AddReport): string[] {
  const { read, added, duplicates, with_errors: faulty, of_other_variants: variants } = report;
  return [
    report.cancelled
      ? `Cancelled after adding ${counted(added, "game")}. Add the file again for the rest.`
      : `Added ${added.toLocaleString("en")} of ${counted(read, "game")}.`,
    duplicates > 0 ? `${counted(duplicates, "was", "were")} there already.` : "",
    faulty > 0 ? `Left out ${counted(faulty, "game")} with errors.` : "",
    variants > 0
      ? `Left out ${counted(variants, "game")} of a variant: a collection holds standard chess and Chess960.`
      : "",
  ];
}

const Remarks = ({ title, remarks }: { title: string; remarks: string[] }) =>
  remarks.length === 0 ? null : (
    <details>
      <summary>
        {title}
        {remarks.length === 50 && " (the first 50)"}
      </summary>
      {remarks.map((remark) => (
        <p class="warning">{remark}</p>
      ))}
    </details>
  );

const FileOutcome = ({ file, report, failure }: Outcome) => (
  <div>
    <p>
      <strong>{file}:</strong> {report ? sentencesOf(report).join(" ") : !failure && "Cancelled."}
    </p>
    {(failure ?? report?.damage) && <p class="problem">{failure ?? report?.damage}</p>}
    {report?.encoding_guessed && (
      <p class="warning">
        The file is not Unicode, and was read as Western. If names look wrong, add it to a new
        collection and choose its encoding.
      </p>
    )}
    {report && <Remarks title="Why games were left out" remarks={report.errors} />}
    {report && <Remarks title="Warnings" remarks={report.warnings} />}
  </div>
);

/** How far an import has come, and then what became of its games. */
export function AddingCard({ collection, outcomes, current }: Adding) {
  return (
    <section class="adding" aria-label="Adding games">
      <div class="heading">
        <h2>
          {current && "Adding to "}
          {collection}
        </h2>
        {!current && (
          <IconButton icon="close" label="Dismiss" onClick={() => update({ adding: undefined })} />
        )}
      </div>
      <div class="outcomes" role="status">
        {outcomes.map((outcome) => (
          <FileOutcome {...outcome} />
        ))}
      </div>
      {current && (
        <>
          <p class="details">
            {current.file}: {counted(current.games, "game")} read
          </p>
          <div class="heading">
            <progress aria-label={current.file} value={current.share} />
            <Button onClick={current.cancel}>Cancel</Button>
          </div>
        </>
      )}
    </section>
  );
}
