/** The room code in what was typed or pasted, which may be a whole link, and may have Arabic-Indic digits. */
export function readCode(text: string): string {
  // Both runs of such digits start at a multiple of 16.
  const latin = (digit: string) => String(digit.charCodeAt(0) % 16);
  return (text.split('/').findLast((part) => part.trim()) ?? '')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, latin)
    .replace(/[^a-z0-9]/gi, '')
    .toUpperCase();
}
