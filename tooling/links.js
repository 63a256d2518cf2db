import path from 'node:path';

/** Code is matched too, so that what looks like a link inside it is passed over. */
const LINK = /^```[^]*?^```|`[^`]*`|(!?)(\[(?:[^[\]]|\[[^\]]*\])*\])\(([^)\s]+)\)/gm;

/**
 * The inline links and pictures of a page that name a file of the repository.
 *
 * @param {string} markdown
 * @returns {{ target: string, isPicture: boolean }[]}
 */
export const relativeLinks = (markdown) =>
  [...markdown.matchAll(LINK)]
    .filter(([, , , target]) => target && !URL.canParse(target))
    .map(([, bang, , target]) => ({ target, isPicture: bang === '!' }));

/**
 * A page for a registry, where no file lies beside it. Each link leads to the commit that was
 * published, so that an old version keeps its own manual and pictures.
 *
 * @param {string} markdown
 * @param {{ home: string, commit: string, directory: string }} place the page's folder on GitHub
 * @returns {string}
 */
export const withAbsoluteLinks = (markdown, { home, commit, directory }) =>
  markdown.replace(LINK, (whole, bang, label, target) =>
    !target || target.startsWith('#') || URL.canParse(target)
      ? whole
      : `${bang}${label}(${home}/${bang ? 'raw' : 'blob'}/${commit}/${path.posix.join(directory, target)})`,
  );
