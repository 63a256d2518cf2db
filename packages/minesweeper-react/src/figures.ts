export const decimal = (value: number, digits: number, language: string): string =>
  value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percent = (share: number, language: string): string =>
  share.toLocaleString(language, { style: 'percent' });

/** 3BV a second. A board cleared by its first reveal took no time, and has none. */
export const pace = (threeBV: number, ms: number, language: string): string =>
  ms > 0 ? decimal((threeBV * 1000) / ms, 2, language) : '–';

/** To the nearest percent, except that only a certainty is 0 or 1. */
export const roundedRisk = (chance: number): number =>
  chance % 1 === 0 ? chance : Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100;

/** Milliseconds as the seconds of a record. */
export const exactSeconds = (ms: number, language: string): string =>
  decimal(ms / 1000, 3, language);
