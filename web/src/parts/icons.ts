import { button, svg } from "../dom";

const outlines = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  flip: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  close: "M6 6l12 12M18 6L6 18",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6",
  theme: "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16v16M12 9h7M12 15h7M12 12h8",
};

export type IconName = keyof typeof outlines;

export const icon = (name: IconName) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: outlines[name] }),
  );

export const iconButton = (name: IconName, label: string, onClick: () => unknown) =>
  button(icon(name), onClick, { class: "quiet", "aria-label": label, title: label });
