/** A code is spelled out. Anything else that the author wrote stays as it is. */
export function nameOfLanguage(lang: string, locale: string): string {
  try {
    return new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }).of(lang) ?? lang;
  } catch {
    return lang;
  }
}
