import { useState } from "preact/hooks";
import { listen, messageOf } from "../api/client";
import { Button, Choice, Field, TextInput } from "../parts/controls";
import { address } from "../state/place";
import { getState, update, type State } from "../state/store";
import { recall, remember } from "../storage";
import { counted, percentText } from "../words";
import { Charts, errorsText } from "./charts";
import type { PlayerReport } from "./types";

export const reportSubject = ".report";

export interface Reporting {
  job?: { done: number; total?: number; stop: () => void };
  report?: PlayerReport;
  failure?: string;
}

const amounts = ["5", "10", "20", "50", "100"].map((count): [string, string] => [
  count,
  `The latest ${count}`,
]);

async function makeReport(player: string, games: number): Promise<void> {
  getState().reporting?.job?.stop();
  const job = new AbortController();
  function stop(): void {
    job.abort();
    update({ reporting: undefined });
  }
  update({ reporting: { job: { done: 0, stop } } });
  await listen<{ done: number; total: number } | { report: PlayerReport }>(
    "report",
    { player, games },
    job.signal,
    (event) => update({ reporting: "report" in event ? event : { job: { ...event, stop } } }),
  ).catch((error: unknown) => update({ reporting: { failure: messageOf(error) } }));
}

function Summary({ player, games, overall, puzzles, set }: PlayerReport) {
  return (
    <div class="card">
      <p role="status">
        <strong class="result">{percentText(overall.accuracy)}</strong>
        {player ? `The accuracy of ${player}` : "Your accuracy"} in {counted(games, "game")}, with{" "}
        {errorsText(overall)}.
      </p>
      {puzzles > 0 && (
        <a class="button primary" href={address({ view: "train", subject: set })}>
          Train on {counted(puzzles, "puzzle")} from these mistakes
        </a>
      )}
      <Button onClick={() => window.print()}>Print</Button>
    </div>
  );
}

/** What recurs in one player's games. */
export function ReportView({ state }: { state: State }) {
  const { job, report, failure } = state.reporting ?? {};
  const [player, setPlayer] = useState(recall("player") ?? "");
  const [games, setGames] = useState("20");
  function onSubmit(event: Event): void {
    event.preventDefault();
    remember("player", player);
    void makeReport(player, Number(games));
  }
  return (
    <section class="sheet report">
      <h1>Report</h1>
      <p class="details">
        Luft reviews a player's games under Games, shows what recurs, and turns the mistakes into
        puzzles. Without a name, it takes your games against the computer.
      </p>
      <form class="asking" onSubmit={onSubmit}>
        <Field label="Player">
          <TextInput placeholder="Me" value={player} set={setPlayer} />
        </Field>
        <Choice label="Games" options={amounts} value={games} set={setGames} />
        <button class="primary">Make the report</button>
      </form>
      {job && (
        <div class="buttons">
          <progress aria-label="Report progress" value={job.total && job.done / job.total} />
          <span class="details">{job.total && `${job.done} of ${counted(job.total, "game")}`}</span>
          <Button onClick={job.stop}>Stop</Button>
        </div>
      )}
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      {report && <Summary {...report} />}
      {report && <Charts {...report} />}
    </section>
  );
}
