/**
 * Runs inline in every page. One build serves under any base path, with or without a closing
 * slash, so it finds the site's root by trying each folder that the address could lie in. It shows
 * the first screen in the visitor's language and theme, and asks for all the route's files at once.
 *
 * @param {{ script: string, route: string, rootMark: string, codeMark: string }} site
 */
export function boot({ script, route, rootMark, codeMark }) {
  const path = location.pathname.replace(/\/(index\.html)?$/, '');
  const steps = path.split('/');
  const folders = steps.map((_, up) => steps.slice(0, steps.length - up).join('/'));
  const known = new RegExp(route).exec(path);
  const roots = new Set(known ? [path.slice(0, known.index), ...folders] : folders);
  const { modules, styles, shows } = document.body.dataset;
  const screen = document.getElementById('first-screen');
  const sheet = document.getElementById('first-styles');
  const css = sheet.textContent;

  let chosen = {};
  try {
    chosen = JSON.parse(localStorage.getItem('parlour:arcade')).value;
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  const drawn = [chosen?.language, ...navigator.languages]
    .map((tag) => document.getElementById(`first-screen-${String(tag).split('-')[0]}`))
    .find(Boolean);
  const html = drawn?.innerHTML || screen.innerHTML;

  function show(root) {
    sheet.textContent = css.replaceAll(rootMark, location.origin + root);
    const code = steps.at(-1).replace(/\W/g, '').toUpperCase();
    screen.innerHTML = html.replaceAll(codeMark, code);
    for (const link of screen.querySelectorAll(`a[href^="${rootMark}"]`)) {
      link.href = location.origin + root + link.getAttribute('href').slice(rootMark.length);
    }
    for (const field of screen.querySelectorAll(`input[value^="${rootMark}"]`)) {
      field.value = location.origin + root + field.value.slice(rootMark.length);
    }
    for (const surface of screen.querySelectorAll('.parlour')) {
      surface.dataset.theme = chosen?.theme ?? 'system';
    }
    // A host may answer an address with another route's page, as with its one page for all that it lacks.
    if (!new RegExp(`^(${shows})$`).test(known?.[1] ?? '')) {
      screen.querySelector('main').replaceChildren();
      screen.querySelector('h1')?.replaceChildren('Parlour');
    }
    screen.dataset.ready = '';
  }

  const add = (tag, properties) =>
    document.head.appendChild(Object.assign(document.createElement(tag), properties));

  function tryRoots([root, ...others]) {
    // With the origin, a path that begins with two slashes cannot name another host.
    const at = (file) => `${location.origin}${root}/${file}`;
    const added = [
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
          } else {
            show([...roots][0]);
            screen.querySelector('.arcade-no-script').hidden = false;
            addEventListener('online', () => location.reload());
          }
        },
      }),
      ...modules.split(' ').map((file) => add('link', { rel: 'modulepreload', href: at(file) })),
      // These are in the page already. Vite fetches no sheet that it finds linked, nor a browser a disabled one.
      ...styles
        .split(' ')
        .map((file) => add('link', { disabled: true, rel: 'stylesheet', href: at(file) })),
    ];
    show(root);
  }
  tryRoots([...roots]);
}
