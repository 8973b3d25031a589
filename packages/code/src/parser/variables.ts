/** `$A` and `$$$REST`. Those that start with `_`, and `$$$` alone, match without capturing. */
export const VARIABLE = /(?<![\w$])\$\$\$(?![A-Z_])|\$(?:\$\$)?[A-Z_][A-Z0-9_]*(?![a-z])/g;

/** The variables that `pattern` captures, each once and as it is written. */
export function capturedBy(pattern: string): string[] {
  return [...new Set(pattern.match(VARIABLE))].filter((variable) => /^\$+[A-Z]/.test(variable));
}

/** `REST`, for `$$$REST`. */
export function nameOf(variable: string): string {
  return variable.replace(/^\$+/, "");
}
