import { ROOT_MARK } from './first-screen.ts';

const built = (): string => new URL(import.meta.url).pathname.replace(/\/[^/]+\/[^/]+$/, '');

/** The site's path without its closing slash. Built scripts lie one folder below it. */
export const base = import.meta.env.SSR ? ROOT_MARK : import.meta.env.DEV ? '' : built();

/** The same with its origin, which the build does not know. */
export const siteUrl = import.meta.env.SSR ? base : location.origin + base;
