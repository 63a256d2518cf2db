// Runs before the first paint, so that the page's own copy of a chapter does not flash by in the
// wrong colours, or before a reader who is on the way to another.
{
  const { dataset, style } = document.documentElement;
  // The reader is on its way, unless the page is opened from disk or its script fails.
  if (location.protocol !== 'file:') {
    dataset.scripted = '';
    const fail = ({ target }) => {
      if (target.type === 'module') {
        delete dataset.scripted;
        dataset.failed = '';
      }
    };
    addEventListener('error', fail, true);
  }
  try {
    const stored = (key) => JSON.parse(localStorage.getItem(key)) ?? {};
    const { page = 'auto', size = 19 } = stored('parlour:reader').value ?? {};
    dataset.page = page === 'auto' ? (stored('parlour:arcade').value?.theme ?? page) : page;
    style.setProperty('--pl-type-size', size);
    const bookmarks = stored('reading_progress');
    const folder = location.pathname.replace(/index\.html$/, '');
    const bookmark = bookmarks[`${folder}index.html`];
    if (Object.keys(bookmarks).some((key) => key.startsWith(`${folder}books/`))) {
      dataset.begun = '';
    }
    if (location.hash || location.search || bookmark?.index > 0) {
      dataset.elsewhere = '';
    }
  } catch {
    // Storage is blocked or damaged, and the usual look will do.
  }
}
