function pick(onPick: (files: [File, ...File[]]) => void, settings: { accept?: string; multiple?: true }): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, ...settings });
  const finish = (): void => {
    input.remove();
    const [first, ...rest] = input.files ?? [];
    if (first) onPick([first, ...rest]);
  };
  input.addEventListener("change", finish);
  input.addEventListener("cancel", finish);
  // Safari reports no choice from an input that is outside the page.
  document.body.append(input);
  input.click();
}

/** Asks for a file. Give `accept` only for a media type: with a list of extensions, phones grey out those that they do not know. */
export function pickFile(onPick: (file: File) => void, accept = ""): void {
  pick(([file]) => onPick(file), { accept });
}

export function pickFiles(onPick: (files: File[]) => void): void {
  pick(onPick, { multiple: true });
}
