/** The size of a label's type against one digit's, so that longer ones still fit their face. */
export function labelScale(text: string): number {
  if (/^[+−]$/.test(text)) return 1.5
  // Emoji and East Asian characters are about two digits wide; joiners and variants take no room.
  const characters = text.match(/[^\p{M}]/gu) ?? []
  const digits = text.includes('\u200d')
    ? 2
    : characters.reduce((sum, character) => sum + (character > '\u2300' ? 2.2 : 1), 0)
  return Math.min(1, 1.85 / digits)
}
