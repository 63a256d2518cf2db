/** Runs in the page. Names each style that one side's stylesheets change on the other's elements. */
export function leaks() {
  const sheets = [...document.styleSheets];
  const isHosts = ({ href }) => href?.endsWith('hostile.css');
  const elements = [...document.querySelectorAll('html, body, body :not(svg *)')];
  const isOurs = (element) => element.closest('.parlour');

  function changedBy(silenced, watched, properties) {
    const read = () =>
      watched.map((element) => {
        const style = element.computedStyleMap();
        return properties.map((name) => `${name}: ${style.get(name)}`);
      });
    const before = read();
    silenced.forEach((sheet) => (sheet.disabled = true));
    const after = read();
    silenced.forEach((sheet) => (sheet.disabled = false));
    return watched.flatMap((element, at) => {
      const changed = before[at].filter((value, index) => value !== after[at][index]);
      return changed.map((value) => `${value} on ${element.localName}`);
    });
  }

  const still = document.head.appendChild(document.createElement('style'));
  still.textContent = '* { transition: none !important; animation: none !important }';
  const properties = `display box-sizing color background-color font-family font-size font-style
    font-weight line-height letter-spacing word-spacing text-align text-indent text-shadow
    text-transform white-space margin-top padding-top border-top-width min-width max-width`.split(
    /\s+/,
  );
  return [
    ...new Set([
      ...changedBy(sheets.filter(isHosts), elements.filter(isOurs), properties),
      ...changedBy(
        sheets.filter((sheet) => !isHosts(sheet)),
        elements.filter((element) => !isOurs(element)),
        [...getComputedStyle(document.body)].filter((name) => !name.startsWith('--pl-')),
      ),
    ]),
  ];
}
