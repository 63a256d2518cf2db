/** For a site that imports `lean.css`: how to fetch each stylesheet that it leaves out. */
export interface LazyStyles {
  /** `() => import('@parlour/magic-combat-react/styles.css')` */
  combat?(): Promise<unknown>;
  /** `() => import('@parlour/book-games-react/styles.css')` */
  contents?(): Promise<unknown>;
}
