// Keeps the state's place and the browser's address the same.
import { adoptToken, messageOf } from "../api/client";
import { address, placeAt, type Place } from "./place";
import { getState, update, type State } from "./store";

/** Fetches what a view needs. It may settle the place, such as by choosing a game. */
export type Opener = (place: Place) => Promise<Partial<State>>;

/** All that belongs to the position on view, and must not outlast it. */
export const leavingPosition = {
  remark: undefined,
  promotion: undefined,
  preview: undefined,
  sketch: undefined,
  warning: undefined,
} satisfies Partial<State>;

const leavingView = {
  ...leavingPosition,
  dialog: undefined,
  failure: undefined,
  trouble: undefined,
  toast: undefined,
  tree: undefined,
  premove: undefined,
} satisfies Partial<State>;

let open: Opener = () => Promise.resolve({});
let arrival: object | undefined;
/** The address that the state belongs to. Any other is one that the browser has yet to announce. */
let settled: string | undefined;
let quietTimer: number | undefined;

/** The browser would restore it too early, before the view has its content. */
const savedScroll = () => (history.state as { scroll: number } | null)?.scroll ?? 0;

function writeAddress(): void {
  const { place } = getState();
  if (!place || arrival || location.hash !== settled) return;
  if (address(place) === settled && scrollY === savedScroll()) return;
  history.replaceState({ scroll: scrollY }, "", address(place));
  settled = location.hash;
}

/** Browsers limit how often the address may change, and a held key would go past that. */
function writeAddressWhenQuiet(): void {
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => {
    quietTimer = undefined;
    writeAddress();
  }, 150);
}

/** Changes the place within its view, with no new entry for Back. */
export function amend(changes: Partial<Place>, more: Partial<State> = {}): void {
  const { place, lastPlaces } = getState();
  if (!place) return;
  const amended = { ...place, ...changes };
  update({ ...more, place: amended, lastPlaces: { ...lastPlaces, [place.view]: amended } });
  if (quietTimer === undefined) writeAddress();
  writeAddressWhenQuiet();
}

/** `more` joins the state once the place is reached. */
export function go(place: Place, more: Partial<State> = {}): Promise<void> {
  writeAddress();
  if (location.hash !== address(place)) history.pushState(null, "", address(place));
  return arrive(more);
}

/** Shows what the address names. The view before stays until the next has all that it needs. */
export async function arrive(more: Partial<State> = {}): Promise<void> {
  const own = (arrival = {});
  adoptToken();
  settled = location.hash;
  update({ dialog: undefined, promotion: undefined });
  let found: Partial<State>;
  try {
    const place = placeAt(location.hash);
    found = { place, ...(await open(place)) };
  } catch (error) {
    found = { place: undefined, failure: messageOf(error) };
  }
  if (arrival !== own) return;
  arrival = undefined;
  const scroll = savedScroll();
  update({ ...leavingView, ...found, ...more });
  queueMicrotask(() => scrollTo(0, scroll)); // once it is drawn
  amend({});
}

export function followAddress(opener: Opener): void {
  open = opener;
  history.scrollRestoration = "manual";
  addEventListener("scroll", writeAddressWhenQuiet);
  addEventListener("hashchange", () => void arrive());
  // Before a link is followed, so that Back finds the very last place.
  addEventListener("click", writeAddress, { capture: true });
  void arrive();
}
