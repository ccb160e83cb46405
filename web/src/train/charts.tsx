import type { MoveTally } from "../api/types";
import { address } from "../state/place";
import { capitalized, counted, percentText, resultText, themeText } from "../words";
import type { PlayerReport } from "./types";

interface Row {
  name: string;
  /** From 0 to 1. */
  share: number;
  value: string;
  note: string;
}

function Bars({ title, rows }: { title: string; rows: Row[] }) {
  return rows.length === 0 ? null : (
    <table class="chart">
      <caption>{title}</caption>
      {rows.map(({ name, share, value, note }) => (
        <tr>
          <th scope="row">
            {name} <span class="details">{note}</span>
          </th>
          <td>
            <div class="bar" style={{ "--share": share }} />
          </td>
          <td>{value}</td>
        </tr>
      ))}
    </table>
  );
}

export const errorsText = ({ mistakes, blunders }: MoveTally) =>
  `${counted(mistakes, "mistake")} and ${counted(blunders, "blunder")}`;

const accuracyRow = (name: string, { accuracy }: MoveTally, note: string): Row => ({
  name,
  share: (accuracy ?? 0) / 100,
  value: percentText(accuracy),
  note,
});

/** A column for each game, which leads to it. */
function GameColumns({ each_game: games }: PlayerReport) {
  return (
    <figure class="chart">
      <figcaption>Accuracy in each game, from the oldest</figcaption>
      <div class="columns">
        {games.map((game) => {
          const { id, color, opponent, result, accuracy } = game;
          const label = `${percentText(accuracy)} as ${capitalized(color)} against ${opponent}, ${resultText(result)}: ${errorsText(game)}`;
          return (
            <a
              href={address({ view: "analyse", subject: id, side: color })}
              aria-label={label}
              title={label}
              style={{ "--share": (accuracy ?? 0) / 100 }}
            >
              {games.length <= 24 && Math.round(accuracy ?? 0)}
            </a>
          );
        })}
      </div>
    </figure>
  );
}

export function Charts(report: PlayerReport) {
  const phases = Object.entries(report.phases).filter(([, tally]) => tally.moves > 0);
  const tactics = Object.entries(report.themes)
    .map(([theme, { allowed, missed }]) => ({ theme, allowed, missed, all: allowed + missed }))
    .sort((a, b) => b.all - a.all);
  const openings = [...report.openings].sort((a, b) => b.games - a.games).slice(0, 12);
  return (
    <>
      <GameColumns {...report} />
      <Bars
        title="Accuracy by phase"
        rows={phases.map(([phase, tally]) =>
          accuracyRow(
            capitalized(phase),
            tally,
            `${errorsText(tally)} in ${counted(tally.moves, "move")}`,
          ),
        )}
      />
      <Bars
        title="Errors by tactic"
        rows={tactics.map(({ theme, allowed, missed, all }) => ({
          name: themeText(theme),
          share: all / (tactics[0]?.all ?? 1),
          value: String(all),
          note: `${allowed} allowed, ${missed} missed`,
        }))}
      />
      <Bars
        title="Accuracy by opening"
        rows={openings.map((each) =>
          accuracyRow(
            each.name,
            each,
            `${counted(each.games, "game")} as ${capitalized(each.color)}`,
          ),
        )}
      />
    </>
  );
}
