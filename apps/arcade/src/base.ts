/** The site's path without its closing slash. Built scripts lie one folder below it. */
export const base = import.meta.env.DEV
  ? ''
  : new URL(import.meta.url).pathname.replace(/\/[^/]+\/[^/]+$/, '');
