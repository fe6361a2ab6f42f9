/** Asks for a file. Give `accept` only for a media type: with a list of extensions, phones grey out those that they do not know. */
export function pickFile(onPick: (file: File) => void, accept = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, accept });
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
