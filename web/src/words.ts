export const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")}\u00a0${count === 1 ? one : many}`;

export const percentText = (percent?: number | null) =>
  typeof percent === "number" ? `${Math.round(percent)}%` : "";

/** PGN writes "?" for what is not known. */
export const isKnown = (text?: string): text is string => /[^?.\s-]/.test(text ?? "");

export const resultText = (result: string) => result.replaceAll("1/2", "½");

/** As much of a PGN date as is known: "1972.07.??" gives "Jul 1972". */
export function dateText(date = ""): string {
  const [, year, month, day] = /^(\d{4})(?:\.(\d\d|\?\?)(?:\.(\d\d|\?\?))?)?$/.exec(date) ?? [];
  if (!year) return isKnown(date) ? date : "";
  if (!Number(month)) return year;
  const time = new Date(`${year}-${month}-${Number(day) ? day : "01"}T12:00`);
  if (time.getMonth() + 1 !== Number(month)) return date;
  const parts = { year: "numeric", month: "short" } as const;
  return time.toLocaleDateString(undefined, Number(day) ? { ...parts, day: "numeric" } : parts);
}

/** "Back rank mate" for "backRankMate". */
export const themeText = (theme: string) =>
  capitalized(theme.replace(/[a-z](?=[A-Z\d])|\d(?=[A-Z])/g, "$& ").toLowerCase());

/** A `class` attribute from the names that apply. */
export const classes = (...names: (string | false | undefined)[]) =>
  names.filter(Boolean).join(" ");
