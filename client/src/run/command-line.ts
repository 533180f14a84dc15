export type Shell = "posix" | "powershell";

/** The words as a line to paste, in which the shell expands nothing. */
export function commandLine(words: readonly string[], shell: Shell): string {
  return shell === "posix" ? words.map(posixWord).join(" ") : `& ${words.map(powerShellWord).join(" ")}`;
}

/** Backslashes go outside the quotes, since fish reads them inside. */
function posixWord(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replace(/['\\]/g, "'\\$&'")}'`;
}

/** PowerShell takes curly quotes for quotes too. */
function powerShellWord(word: string): string {
  return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
}
