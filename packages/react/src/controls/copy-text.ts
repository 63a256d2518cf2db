/** Says whether it worked. Plain HTTP has no clipboard, so the field that shows the text is copied. */
export async function copyText(text: string, field: { select(): void } | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    field?.select();
    return document.execCommand('copy');
  }
}
