// Elements are built from nodes and strings, never from markup, so text always stays text.

type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string | false | undefined;

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

function build<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return build(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  label: Child | Child[],
  onClick: () => unknown,
  attributes: Attributes = {},
) {
  const element = el("button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", () => void onClick());
  return element;
}

export const field = (label: string, control: HTMLElement) =>
  el("label", { class: "field" }, el("span", {}, label), control);

export function checkbox(label: string, onChange: () => unknown) {
  const input = el("input", { type: "checkbox" });
  input.addEventListener("change", () => void onChange());
  return { input, element: el("label", { class: "check" }, input, label) };
}

/** `options` are pairs of a value and its label. */
export function select(options: [string, string][], chosen?: string) {
  return el(
    "select",
    {},
    ...options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

export function isTyping(event: Event): boolean {
  return (
    event.target instanceof Element &&
    event.target.closest("input:not([type=checkbox]), textarea, select, dialog") !== null
  );
}

export const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
