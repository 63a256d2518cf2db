// Runs before the first paint, so that the page's own copy of a chapter does not flash by in the
// wrong colours, or before a reader who is on the way to another.
{
  const { dataset, style } = document.documentElement;
  // The reader is on its way, unless the page is opened from disk or its script fails.
  if (location.protocol !== 'file:') {
    dataset.scripted = '';
    addEventListener(
      'error',
      ({ target }) => target.type === 'module' && delete dataset.scripted,
      true,
    );
  }
  try {
    const stored = (key) => JSON.parse(localStorage.getItem(key)) ?? {};
    const { page = 'auto', size = 19 } = stored('parlour:reader').value ?? {};
    dataset.page = page === 'auto' ? (stored('parlour:arcade').value?.theme ?? page) : page;
    style.setProperty('--pl-type-size', size);
    const bookmark = stored('reading_progress')[location.pathname.replace(/\/$/, '/index.html')];
    if (location.hash || bookmark?.index > 0) {
      dataset.elsewhere = '';
    }
  } catch {
    // Storage is blocked or damaged, and the usual look will do.
  }
}
