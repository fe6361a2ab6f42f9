/** Asks for a file. There is no `accept` list, with which phones grey out files whose extension they do not know. */
export function pickFile(onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const finish = (): void => {
    input.remove();
    if (input.files?.[0]) onPick(input.files[0]);
  };
  input.addEventListener("change", finish);
  input.addEventListener("cancel", finish);
  // Safari reports no choice from an input that is outside the page.
  document.body.append(input);
  input.click();
}
