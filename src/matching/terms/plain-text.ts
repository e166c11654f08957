/** In lower case, without accents. Other marks stay: in most scripts they tell words apart. */
export function withoutAccents(text: string): string {
  const lower = text.toLowerCase();
  return /^[ -~]*$/.test(lower)
    ? lower
    : lower
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .normalize('NFC');
}

/** Only the letters and digits of a text, for comparing options. A `+` stays, since "5+" is not "5". */
export function plainText(text: string): string {
  return withoutAccents(text)
    .replace(/[^\p{L}\p{M}\p{N}+]+/gu, ' ')
    .trim();
}
