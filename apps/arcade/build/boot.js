/**
 * Runs inline in every page. One build serves under any base path, with or without a closing
 * slash, so it finds the site's root by trying each folder that the address could lie in.
 *
 * @param {{ script: string, preloads: string[], styles: string[], route: string }} site
 */
export function boot({ script, preloads, styles, route }) {
  const path = location.pathname.replace(/\/(index\.html)?$/, '');
  const steps = path.split('/');
  const folders = steps.map((_, up) => steps.slice(0, steps.length - up).join('/'));
  const known = new RegExp(route).exec(path);
  const roots = new Set(known ? [path.slice(0, known.index), ...folders] : folders);

  // A game's entry then arrives beside the site's script, rather than after it.
  const modules = preloads.concat(document.body.dataset.entry ?? []);

  const add = (tag, properties) =>
    document.head.appendChild(Object.assign(document.createElement(tag), properties));

  function tryRoots([root, ...others]) {
    // With the origin, a path that begins with two slashes cannot name another host.
    const at = (file) => `${location.origin}${root}/${file}`;
    const added = [
      ...styles.map((file) => add('link', { rel: 'stylesheet', href: at(file) })),
      ...modules.map((file) => add('link', { rel: 'modulepreload', href: at(file) })),
      add('script', {
        type: 'module',
        src: at(script),
        onload() {
          // The page's own addresses are relative, and it is also served for deeper routes.
          for (const link of document.querySelectorAll('link[data-file]')) {
            link.href = at(link.dataset.file);
          }
        },
        onerror() {
          added.forEach((element) => element.remove());
          if (others.length > 0) {
            tryRoots(others);
          }
        },
      }),
    ];
  }
  tryRoots([...roots]);
}
