// Joins two versions of a comment that were made from the same one.

const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

/** Without what the server tidies, so that a text is known again once it has been saved. */
const gistOf = (text: string) => text.replace(/\[ ?%[^\]]*\]|[\s}｝]/g, "");

/** The words from `start` to `end` of the common version have become `words`. */
interface Change {
  start: number;
  end: number;
  words: string[];
}

function changeOf(base: string[], changed: string[]): Change {
  const most = Math.min(base.length, changed.length);
  let start = 0;
  while (start < most && base[start] === changed[start]) start++;
  let tail = 0;
  while (start + tail < most && base.at(-1 - tail) === changed.at(-1 - tail)) tail++;
  return { start, end: base.length - tail, words: changed.slice(start, changed.length - tail) };
}

/** Both changes to `base`. Where they overlap, it keeps the words of both. */
export function merged(base: string, mine: string, theirs: string): string {
  if (theirs === base || gistOf(mine).includes(gistOf(theirs))) return mine;
  if (mine === base) return theirs;
  const words = wordsOf(base);
  const [own, other] = [changeOf(words, wordsOf(mine)), changeOf(words, wordsOf(theirs))];
  const [first, second] = other.start < own.start ? [other, own] : [own, other];
  return [
    ...words.slice(0, first.start),
    ...first.words,
    ...words.slice(first.end, second.start),
    ...second.words,
    ...words.slice(Math.max(first.end, second.end)),
  ].join(" ");
}
