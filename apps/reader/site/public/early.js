// Runs before the first paint, so that the page's own copy of the first chapter does not flash by
// in the wrong colours, or before a reader who is on the way to another chapter.
try {
  const { dataset, style } = document.documentElement;
  const stored = (key) => JSON.parse(localStorage.getItem(key)) ?? {};
  const { page = 'auto', size = 19 } = stored('parlour:reader').value ?? {};
  dataset.page = page === 'auto' ? (stored('parlour:arcade').value?.theme ?? page) : page;
  style.setProperty('--pl-type-size', size);
  const bookmark = stored('reading_progress')[location.pathname.replace(/\/$/, '/index.html')];
  if (location.hash ? location.hash !== '#chapter=1' : bookmark?.index > 0) {
    dataset.elsewhere = '';
  }
} catch {
  // Storage is blocked or damaged, and the usual look will do.
}
