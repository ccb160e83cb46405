import { Choice } from "../parts/controls";
import { capitalized } from "../words";

const languages =
  "english czech dutch french german hungarian italian polish portuguese russian spanish swedish"
    .split(" ")
    .map((name): [string, string] => [name, capitalized(name)]);
const encodings: [string, string][] = [
  ["auto", "Automatic"],
  ["CP1252", "Western (Windows-1252)"],
  ["CP1250", "Central European (Windows-1250)"],
  ["ISO-8859-2", "Central European (ISO 8859-2)"],
  ["CP1251", "Cyrillic (Windows-1251)"],
  ["KOI8-R", "Cyrillic (KOI8-R)"],
  ["CP1253", "Greek (Windows-1253)"],
  ["CP1254", "Turkish (Windows-1254)"],
  ["CP1255", "Hebrew (Windows-1255)"],
  ["CP1257", "Baltic (Windows-1257)"],
  ["CP850", "DOS (code page 850)"],
  ["GB18030", "Chinese (GB 18030)"],
  ["CP932", "Japanese (Shift JIS)"],
];

export interface Spelling {
  encoding: string;
  language: string;
}

interface Props {
  value: Spelling;
  change: (part: Partial<Spelling>) => void;
}

/** How a file of games is written. */
export const SpellingChoices = ({ value, change }: Props) => (
  <div class="pair">
    <Choice
      label="Encoding"
      options={encodings}
      value={value.encoding}
      set={(encoding) => change({ encoding })}
    />
    <Choice
      label="Language of the moves"
      options={languages}
      value={value.language}
      set={(language) => change({ language })}
    />
  </div>
);
