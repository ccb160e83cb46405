// Settings that outlive the tab. A browser may forbid storage; they then last until a reload.
const fallback = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(name) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {
    fallback.set(name, value);
  }
}

export function forget(name: string): void {
  try {
    localStorage.removeItem(name);
  } catch {
    fallback.delete(name);
  }
}

/** A stored object, or nothing if the text is none. */
export function parseStored(text?: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return typeof value === "object" && value ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The values of all names that start so. */
export function recallAll(prefix: string): string[] {
  try {
    return Object.keys(localStorage).flatMap(
      (name) => (name.startsWith(prefix) && recall(name)) || [],
    );
  } catch {
    return [];
  }
}
