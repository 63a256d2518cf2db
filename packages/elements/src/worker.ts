const starters = new Map<string, string>();

/** A worker's script must be of the page's origin. A blob is, and may import from any other. */
function ofThisOrigin({ href, origin }: URL): string {
  if (origin === location.origin) {
    return href;
  }
  const starter =
    starters.get(href) ??
    URL.createObjectURL(new Blob([`import ${JSON.stringify(href)}`], { type: 'text/javascript' }));
  starters.set(href, starter);
  return starter;
}

/** The build puts this in place of `Worker` in the games' code. */
export class CrossOriginWorker extends window.Worker {
  constructor(script: URL, options?: WorkerOptions) {
    super(ofThisOrigin(script), options);
  }
}
